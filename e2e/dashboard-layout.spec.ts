import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { SCREENS } from "./support/browser";
import { Dashboard } from "./support/dashboard";
import { test } from "./support/fixtures";
import { hero } from "./support/party";

const KNIGHT = "Sir Bartholomew Featherstonehaugh III 🐉";
const LAYLA = "ليلى بنت عبد الرحمن";
const PARTY = [KNIGHT, LAYLA, "🦊🦊 Vix", "Mira", "Borin", "Sefa", "Quill"].map((name) =>
  hero(name, "str", "athletics"),
);
const ZOOMED = { width: SCREENS.laptop.width / 2, height: SCREENS.laptop.height / 2 };

test("seven players with awkward names fit every screen, and 200% zoom", async ({
  page,
  newTable,
}) => {
  const table = await newTable({
    party: PARTY,
    challenge: { title: "The long night", stages: [{ kind: "test", notes: "It is a trap." }] },
  });
  await page.goto(await table.dm.link());
  const dm = new Dashboard(page);
  await table.seat(LAYLA).send({ type: "check.declare", intent: "أتسلق الجدار بسرعة!" });
  await table.seat(KNIGHT).send({ type: "check.declare", skill: "history" });
  await expect(dm.card(KNIGHT)).toBeVisible();

  for (const screen of [SCREENS.laptop, SCREENS.tv, SCREENS.tablet]) {
    await page.setViewportSize(screen);
    await dm.expectOneScreen();
    await expect(dm.card(KNIGHT)).toBeInViewport({ ratio: 0.99 });
    await dm.expectRoomyTargets();
  }
  for (const screen of [ZOOMED, SCREENS.smallPhone]) {
    await page.setViewportSize(screen);
    await dm.expectRoomyTargets();
    await expectAccessible(page);
  }
  for (const pane of ["Table", "Story"] as const) {
    await dm.show(pane);
    await dm.expectRoomyTargets();
    await expectAccessible(page);
  }
});

// Those that a game opens on its way are checked in that game's test.
test("the remaining dialogs pass axe, and Escape hands the focus back", async ({
  page,
  newTable,
}) => {
  const table = await newTable({
    settings: { dice: "typed" },
    party: PARTY.slice(0, 2),
    challenge: { title: "The long night", stages: [{ kind: "test" }] },
  });
  await table.dm.send({
    type: "check.declare",
    characterId: table.seat(KNIGHT).seat,
    skill: "athletics",
  });
  await page.goto(await table.dm.link());
  const dm = new Dashboard(page);
  const inspect = async () => {
    await expect(dm.dialog).toBeVisible();
    await dm.expectRoomyTargets();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(dm.dialog).toBeHidden();
  };

  for (const name of ["Settings", "Invite", "Quick check", "Boost", "Compare skills"]) {
    await dm.button(name).click();
    await inspect();
    await expect(dm.button(name)).toBeFocused();
  }
  for (const [menu, item] of [
    [LAYLA, "Spend a spell"],
    [LAYLA, "Help someone"],
    [LAYLA, "Rejoin link"],
    [LAYLA, "Remove from the table"],
    ["Stage 1", "Edit"],
    ["Stage 1", "End the challenge"],
  ] as const) {
    await dm.choose(`Options for ${menu}`, item);
    await inspect();
    await expect(dm.button(`Options for ${menu}`)).toBeFocused();
  }
});
