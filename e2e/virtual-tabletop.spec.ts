import { expect, type Page } from "@playwright/test";
import { SHIPPED } from "@rollward/challenges";
import { ROLL_TYPE, renderedRoll } from "../apps/web/test/beyond20-events";
import { Dashboard } from "./support/dashboard";
import { test } from "./support/fixtures";
import { Phone } from "./support/phone";
import { BRANN, CHASE, MIRA } from "./support/phone-game";

const REAL_DICE = { dice: "typed", voice: true } as const;

const hear = (tab: Page, message: object) =>
  tab.evaluate(
    (sent) => document.dispatchEvent(new CustomEvent("Beyond20_RenderedRoll", { detail: [sent] })),
    message,
  );

test("C11: a player with only a name is told of advantage, and types a total", async ({
  page,
  newTable,
  openDevice,
}) => {
  const table = await newTable({ settings: REAL_DICE, party: [BRANN], challenge: CHASE });
  const mira = new Phone(await openDevice("smallPhone", `/r/${table.code}`));
  await mira.page.getByLabel("Character name").fill("Mira");
  await mira.button("Take a seat").click();
  await expect(mira.cue).toBeVisible();
  await page.goto(await table.dm.link());
  await expect(page.getByRole("region", { name: "Live odds" })).toContainText("+5 for Mira");

  const characterId = (await table.dm.view()).characters[1]?.id ?? "";
  await table.dm.send({ type: "check.call", characterId, skill: "stealth", advantage: true });
  await expect(mira.dock).toContainText("Roll with advantage");
  await expect(mira.dock).not.toContainText("+0");
  await mira.page.getByLabel("Your total").fill("190");
  await expect(mira.dock).toContainText("Use a whole number from -99 to 99.");
  await mira.page.getByLabel("Your total").fill("19");
  await mira.button("Send my total").click();
  await expect(mira.latestRoll).toContainText(/19.*Success/);

  await table.dm.send({ type: "quick.call", characterIds: [characterId], save: "con", dc: 10 });
  await mira.page.getByLabel("Your total").fill("4");
  await mira.page.keyboard.press("Enter");
  await expect(mira.page.getByRole("region", { name: "Quick check" })).toContainText("Failure");
});

test("a roll from Beyond20 is played once, though two tabs hear it", async ({
  context,
  newTable,
}) => {
  const settings = { ...REAL_DICE, pace: "instant" } as const;
  const table = await newTable({ settings, party: [MIRA], challenge: CHASE });
  const tabs = [await context.newPage(), await context.newPage()];
  const leadTab = (): string | null =>
    localStorage.getItem(Object.keys(localStorage).find((key) => key.includes("beyond20")) ?? "");
  let lead: string | null = null;
  for (const tab of tabs) {
    await tab.goto(await table.seat("Mira").link());
    await expect.poll(async () => ![null, lead].includes(await tab.evaluate(leadTab))).toBe(true);
    lead = await tab.evaluate(leadTab);
  }
  const [first, second] = tabs as [Page, Page];
  await expect.poll(() => first.evaluate(leadTab)).toBe(lead);

  // The first tab hears it late, when it has seen the result already.
  await hear(second, renderedRoll({ faces: [12] }));
  await expect(new Phone(first).latestRoll).toContainText("19");
  await hear(first, renderedRoll({ faces: [12] }));
  await expect(second.locator(".beyond20-message")).toHaveCount(0);

  await second.close({ runBeforeUnload: true });
  await expect.poll(async () => ![null, lead].includes(await first.evaluate(leadTab))).toBe(true);
  const characterIds = [table.seat("Mira").seat];
  await table.dm.send({ type: "quick.call", characterIds, save: "dex", dc: 10, mode: "advantage" });
  await expect(new Phone(first).dock).toContainText("Roll with advantage");
  const save = { type: "saving-throw", advantage: ROLL_TYPE.advantage, faces: [2, 16] };
  await hear(first, renderedRoll(save));
  await expect(first.getByRole("region", { name: "Quick check" })).toContainText("23");
  expect((await table.dm.view()).log.filter(({ kind }) => kind === "check")).toHaveLength(1);
});

test("a sheet's total that waited for the Roll button is not taken for tampering", async ({
  newTable,
  openDevice,
}) => {
  const table = await newTable({ settings: REAL_DICE, party: [MIRA], challenge: CHASE });
  const seat = table.seat("Mira");
  const laptop = new Phone(await openDevice("laptop", await seat.link()));
  await expect(async () => {
    await hear(laptop.page, renderedRoll({ faces: [12] }));
    await expect(laptop.cue).toHaveText("Waiting for the DM", { timeout: 1_000 });
  }).toPass();
  await table.dm.send({ type: "check.approve", characterId: seat.seat, forStory: true });

  const phone = new Phone(await openDevice("smallPhone", await seat.link()));
  await phone.roll();
  await expect(phone.latestRoll).toContainText("19");
  await phone.button("Menu").click();
  await phone.button("Dice").click();
  await expect(phone.sheet).toContainText("It could not check 1 other.");
});

test("a turn is played in a floating window and a small one, with keys, through a reconnect", async ({
  page,
  context,
  newTable,
  openDevice,
}) => {
  const table = await newTable({ party: [MIRA, BRANN], challenge: CHASE });
  const laptop = await openDevice("laptop", await table.seat("Mira").link());
  await laptop.evaluate(() =>
    Object.defineProperty(window, "documentPictureInPicture", { value: undefined }),
  );
  const opening = laptop.waitForEvent("popup");
  await laptop.getByRole("button", { name: "Pop out" }).click();
  const mira = new Phone(await opening);
  await expect(mira.cue).toHaveText("Your turn");
  await expect(mira.button("Pop out")).toBeHidden();

  await page.goto(await table.dm.link());
  const floating = context.waitForEvent("page");
  await new Dashboard(page).choose("More", "Pop out");
  const small = await floating;
  const dm = small.getByTitle("Rollward").contentFrame();
  await dm.getByRole("button", { name: "More", exact: true }).click();
  await dm.getByRole("menuitem", { name: "Keys" }).click();
  await expect(dm.getByRole("dialog")).toBeVisible();
  await small.keyboard.press("Escape");

  await context.setOffline(true);
  await mira.intent.fill("I slip along the gutter.");
  await mira.pick("Stealth");
  await mira.page.keyboard.press("Control+Enter");
  await expect(mira.cue).toHaveText("Waiting for the DM");
  await context.setOffline(false);
  await expect(dm.getByRole("button", { name: /^Approve/ })).toBeVisible();
  await small.keyboard.press("a");
  await expect(mira.latestRoll).toContainText("Stealth");
});

test("the floating window shows every skill, why a sheet's roll was not used, and takes a total", async ({
  page,
  context,
  newTable,
}) => {
  const table = await newTable({
    settings: REAL_DICE,
    party: [BRANN],
    challenge: SHIPPED[0].at(5),
  });
  await page.goto(`/r/${table.code}`);
  await page.getByLabel("Character name").fill("Mira");
  await page.getByRole("button", { name: "Take a seat" }).click();
  const opening = context.waitForEvent("page");
  await page.getByRole("button", { name: "Pop out" }).click();
  const small = await opening;
  await small.setViewportSize({ width: 400, height: 640 });
  await expect(small.locator("html")).toHaveAttribute("lang", "en");
  const mira = small.getByTitle("Rollward").contentFrame();

  const [brann, { id: characterId }] = (await table.dm.view()).characters;
  const check = { skill: "athletics", intent: "I shove through the crowd.", total: 18 };
  await table.dm.send({ type: "check.declare", characterId: brann.id, ...check });
  await expect(mira.getByRole("region", { name: "Latest roll" })).toBeInViewport({ ratio: 1 });
  await expect(mira.locator("[aria-pressed][aria-keyshortcuts]").last()).toBeInViewport({
    ratio: 1,
  });

  await table.dm.send({ type: "check.call", characterId, skill: "stealth", advantage: true });
  await expect(async () => {
    await hear(page, renderedRoll());
    await expect(mira.getByText("This check has advantage")).toBeVisible({ timeout: 1_000 });
  }).toPass();
  await mira.getByText("The DM calls on you.").click();
  await small.keyboard.type("17\n");
  await expect(mira.getByRole("region", { name: "Latest roll" })).toContainText(/Stealth.*17/);
});

test("a page in the background asks once, and then calls its owner", async ({ page, newTable }) => {
  const table = await newTable({ party: [MIRA, BRANN] });
  // A headless browser always has the focus, and shows no notices.
  await page.addInitScript(() => {
    document.hasFocus = () => false;
    class Notice {
      static get permission() {
        return localStorage.getItem("permission") ?? "default";
      }
      static requestPermission = async () => localStorage.setItem("permission", "granted");
      constructor(title: string) {
        document.documentElement.dataset.notice = title;
      }
      close = () => delete document.documentElement.dataset.notice;
    }
    Object.assign(window, { Notification: Notice });
  });
  const html = page.locator("html");
  await page.goto(await table.seat("Brann").link());
  await page.getByRole("button", { name: "Notify me" }).click();
  await table.dm.send({
    type: "challenge.start",
    challenge: { title: "The wall", stages: [{ kind: "test" }] },
  });
  await table.dm.send({ type: "turn.pass", characterId: table.seat("Mira").seat });
  await expect(html).toHaveAttribute("data-notice", "Your turn");

  await page.goto(await table.dm.link());
  await expect(new Dashboard(page).queue).toContainText("Brann is up");
  await table.seat("Brann").send({ type: "check.declare", skill: "athletics" });
  await expect(html).toHaveAttribute("data-notice", "A player is waiting for you");
  await expect(page.getByRole("button", { name: "Notify me" })).toBeHidden();
  await table.seat("Brann").send({ type: "check.withdraw" });
  await expect(html).not.toHaveAttribute("data-notice");
});
