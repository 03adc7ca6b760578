import { expect, type Page } from "@playwright/test";
import { SHIPPED } from "@rollward/challenges";
import { Dashboard } from "./support/dashboard";
import { test } from "./support/fixtures";
import { hero } from "./support/party";

// How much the dashboard asks a newcomer to take in.

const PARTY = [
  hero("Mira", "dex", "sleight-of-hand", "stealth"),
  hero("Borin", "str", "athletics"),
  hero("Sefa", "wis", "perception", "medicine"),
  hero("Quill", "int", "arcana", "history"),
];

/** Whatever can be pressed or typed in and is on the screen, the log's rolls included. */
function controls(page: Page): Promise<string[]> {
  return page
    .locator("button, a[href], input, select, textarea, summary, [role=slider]")
    .evaluateAll((all) =>
      all
        .filter((it) => it.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
        .map((it) => it.getAttribute("aria-label") ?? it.textContent ?? ""),
    );
}

/**
 * Every word that Rollward has used for an idea of its own. Those of the game itself, such as DC,
 * advantage and XP, a DM knows already.
 */
const TERMS = [
  ...["table", "challenge", "stage", "test", "extended", "opening", "obstacle", "track", "rival"],
  ...["success", "failure", "tally", "meter", "mark", "difficulty", "exact numbers", "odds"],
  ...["ending", "outcome", "concession", "at a cost", "cost", "reward", "prepared", "triumph"],
  ...["bonus", "effect", "boost", "help", "aid", "lend a hand", "gift", "entry", "worth"],
  ...["quick check", "any check", "free success", "waive", "repeat", "narration", "whisper"],
  ...["log", "recap", "campaign", "library", "your link", "way back", "bench", "pace", "reveal"],
];

test("a first evening has at most 15 terms, and mid-play at most 30 controls", async ({
  page,
  newTable,
}) => {
  const table = await newTable({ party: PARTY });
  await page.goto(await table.dm.link());
  const dm = new Dashboard(page);
  let read = "";
  const look = async () => {
    read += await page.locator("body").innerText();
  };
  const roll = (name: string, skill: string, total: number) =>
    table.dm.send({ type: "check.declare", characterId: table.seat(name).seat, skill, total });

  await expect(dm.button("Copy link")).toBeVisible();
  await look();
  await dm.button("Start a challenge").click();
  await expect(dm.button("Start")).toBeVisible();
  await look();
  await dm.confirm("Start");
  await expect(dm.button(/^Sleight of Hand \+6/, dm.queue)).toBeVisible();
  await look();

  await roll("Mira", "stealth", 18);
  await roll("Borin", "athletics", 3);
  await expect(dm.queue).toContainText("Sefa is up");
  await dm.expectProgress("Failures: 1 of 3");
  await look();
  const onTheirTurn = await controls(page);
  expect(onTheirTurn.length, onTheirTurn.join(" | ")).toBeLessThanOrEqual(30);

  await table.seat("Sefa").send({ type: "check.declare", intent: "I listen.", skill: "insight" });
  await expect(dm.card("Sefa")).toContainText("I listen.");
  await look();
  const ruling = await controls(page);
  expect(ruling.length, ruling.join(" | ")).toBeLessThanOrEqual(30);

  await roll("Sefa", "insight", 18);
  await roll("Quill", "arcana", 3);
  await roll("Mira", "stealth", 3);
  await expect(dm.outcome).toContainText("The party narrowly fails");
  await look();
  await dm.button("End the challenge").click();
  await expect(dm.finale.getByRole("heading")).toHaveText("Narrow defeat");
  await look();
  const met = TERMS.filter((term) => new RegExp(`\\b${term}(e?s)?\\b`, "i").test(read));
  expect(met.length, met.join(", ")).toBeLessThanOrEqual(15);
});

test("at half a laptop's width, the party, the obstacle and the cards are in one view", async ({
  page,
  newTable,
}) => {
  const obstacles = [{ title: "The gatehouse", scene: "Two guards share a brazier." }];
  const table = await newTable({
    party: PARTY,
    challenge: {
      title: "The counting house",
      meters: [{ name: "Alarm", size: 6 }],
      stages: [{ kind: "test", obstacles }],
    },
  });
  for (const name of ["Mira", "Borin"]) {
    await table.seat(name).send({ type: "check.declare", intent: "I slip by.", skill: "stealth" });
  }
  await page.setViewportSize({ width: 680, height: 720 });
  await page.goto(await table.dm.link());
  const dm = new Dashboard(page);
  const party = page.getByRole("list", { name: "Turn order" });
  for (const part of [party, dm.region("Obstacle"), dm.card("Mira"), dm.card("Borin")]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await dm.expectOneScreen();
});

test("at half width, a crowded dashboard keeps the last total and the way on in view", async ({
  page,
  newTable,
}) => {
  const challenge = SHIPPED.find(({ id }) => id === "chase")?.at(3);
  const settings = { dice: "typed", voice: true } as const;
  const { dm, seat } = await newTable({ party: PARTY, settings, challenge });
  await page.setViewportSize({ width: 680, height: 768 });
  await page.goto(await dm.link());
  const characterId = seat("Mira").seat;
  await dm.send({ type: "check.call", characterId, skill: "acrobatics" });
  await seat("Mira").send({ type: "check.roll", total: 27 });
  await expect(page.getByText("27", { exact: true }).first()).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByText("27", { exact: true }).first()).toBeVisible();

  await dm.send({ type: "stage.settle", status: "won" });
  await dm.send({ type: "stage.advance" });
  await dm.send({ type: "check.call", characterId, skill: "insight" });
  await seat("Mira").send({ type: "check.roll", total: 99 });
  await expect(new Dashboard(page).button("End the challenge")).toBeInViewport({ ratio: 0.99 });
});

test("a table that plays out loud leads with its link", async ({ page, newTable }) => {
  const table = await newTable({ settings: { voice: true } });
  await page.goto(await table.dm.link());
  const code = page.getByRole("img", { name: "QR code" });
  await expect(page.getByRole("heading", { name: "Send your players this link" })).toBeVisible();
  await expect(code).toBeHidden();
  await page.getByText("Show the QR code").click();
  await expect(code).toBeVisible();
});
