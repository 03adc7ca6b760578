import { expect, type Locator, type Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { stopClock } from "./support/clock";
import { Dashboard } from "./support/dashboard";
import { test } from "./support/phone-game";

const LONG_TEST = { kind: "test", successes: 20, failures: 20 } as const;
const CHASE = { title: "The chase", stages: [LONG_TEST, LONG_TEST] };
const LOCK = {
  title: "The lock",
  stages: [{ kind: "extended" as const, dc: 44, skills: ["stealth"], firstFumble: "setback" }],
};
const WORDS = "I drop behind a chimney";

const entries = async (dm, kind) => (await dm.view()).log.filter((entry) => entry.kind === kind);

/** Two taps on one spot. The page's clock stands still, so a slow machine cannot part them. */
async function doubleTap(button: Locator, between: () => Promise<unknown>) {
  const page = button.page();
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  await stopClock(page);
  await page.mouse.click(x + width * 0.8, y + height / 2);
  await between();
  await page.clock.runFor(150);
  await page.mouse.click(x + width * 0.8, y + height / 2);
  await page.clock.resume();
  await expect(page.locator("[aria-busy]")).toHaveCount(0);
}

async function whileOffline(page: Page, tap: () => Promise<unknown>, meanwhile) {
  const connection = page.getByRole("status", { name: "Connection" });
  await page.context().setOffline(true);
  await expect(connection).toContainText("Offline");
  await tap();
  await expect(connection).toContainText("Your tap is kept");
  await meanwhile();
  await page.context().setOffline(false);
}

/** From the next load, the page hears nothing once it has sent a command, until it is reloaded. */
async function loseAnswers(page: Page) {
  let lost = false;
  await page.routeWebSocket(/socket\.io/, (toPage) => {
    const line = toPage.connectToServer();
    let deaf = false;
    toPage.onMessage((message) => {
      if (!lost && String(message).includes('["command"')) lost = deaf = true;
      line.send(message);
    });
    line.onMessage((message) => deaf || toPage.send(message));
  });
  await page.reload();
}

for (const [label, pace, challenge] of [
  ["Roll", "instant", CHASE],
  ["Keep working", "instant", LOCK],
  ["Ask the DM", "ruled", CHASE],
] as const) {
  const start = async (play) => {
    const game = await play({ settings: { pace }, challenge });
    const rollForMira = (total) =>
      game.dm.send({ type: "check.declare", characterId: game.miraId, skill: "stealth", total });
    if (challenge === LOCK) await rollForMira(1);
    else await game.mira.pick("Stealth");
    await game.mira.intent.fill(WORDS);
    await expect(game.mira.button(label)).toBeVisible();
    return { ...game, rollForMira, before: (await game.dm.view()).seq };
  };

  test(`a kept ${label} does nothing once the DM has rolled for its player`, async ({ play }) => {
    const { mira, dm, rollForMira, before } = await start(play);
    await whileOffline(
      mira.page,
      () => mira.button(label).click(),
      () => rollForMira(2),
    );
    await expect(mira.page.getByText("That was done while your tap")).toBeVisible();
    expect((await dm.view()).seq).toBe(before + 1);
    await expect(mira.intent).toHaveValue(WORDS);
  });

  test(`two taps 150 ms apart on ${label} are one`, async ({ play }) => {
    const { mira, dm, before } = await start(play);
    await doubleTap(mira.button(label), () =>
      expect(mira.page.getByRole("textbox").filter({ hasText: WORDS })).toHaveCount(0),
    );
    expect((await dm.view()).seq).toBe(before + 1);
  });
}

test("a kept Pass does not give up the next round's turn", async ({ play }) => {
  const { mira, miraId, dm, brann } = await play();
  await whileOffline(
    mira.page,
    () => mira.button("Pass my turn").click(),
    async () => {
      await dm.send({ type: "turn.pass", characterId: miraId });
      await brann.send({ type: "turn.pass" });
    },
  );
  await expect(mira.page.getByText("That was done while your tap")).toBeVisible();
  expect((await dm.view()).challenge).toMatchObject({ round: 2, acted: [] });
});

test("a double tap on an approved Roll sends no empty action after it", async ({ play }) => {
  const { mira, miraId, dm } = await play({ challenge: CHASE });
  await mira.rollByHand();
  await mira.declare({ intent: WORDS, skill: "Stealth" });
  const { seq } = await dm.send({ type: "check.approve", characterId: miraId });
  await doubleTap(mira.button("Roll"), () => expect(mira.button("Ask the DM")).toBeVisible());
  expect(await dm.view()).toMatchObject({ seq: seq + 1, challenge: { declarations: [] } });
});

test("a double click on Undo takes back one roll", async ({ play, openDevice }) => {
  const { miraId, dm, brann } = await play({ challenge: CHASE });
  for (const characterId of [miraId, brann.seat])
    await dm.send({ type: "check.declare", characterId, skill: "stealth", total: 12 });
  const dashboard = new Dashboard(await openDevice("laptop", await dm.link()));
  await doubleTap(dashboard.button(/^Undo Brann/), () =>
    expect(dashboard.button(/^Undo Mira/)).toBeVisible(),
  );
  expect(await entries(dm, "undo")).toHaveLength(1);
});

test("the DM's roll for a player is refused if she rolled behind the dialog", async ({
  play,
  openDevice,
}) => {
  const { mira, dm } = await play({ settings: { pace: "instant" }, challenge: LOCK });
  const dashboard = new Dashboard(await openDevice("laptop", await dm.link()));
  await dashboard.choose("Options for Mira", "Call or roll a check");
  await dashboard.button(/^Stealth/, dashboard.dialog).click();
  await dashboard.dialog.getByRole("radio", { name: "They call a total" }).check();
  await dashboard.dialog.getByLabel("Total", { exact: true }).fill("9");
  await mira.declare();
  await expect(dashboard.log).toContainText("Stealth");
  await dashboard.button("Enter the roll", dashboard.dialog).click();
  await expect(dashboard.page.getByText("Things have moved on for Mira")).toBeVisible();
  expect(await entries(dm, "check")).toHaveLength(1);
});

test("a die that was played is not offered again after a lost answer and a reload", async ({
  play,
}) => {
  const { mira, dm } = await play({
    settings: { pace: "instant", dice: "typed" },
    challenge: CHASE,
  });
  const die = mira.page.getByLabel("Your d20");
  await loseAnswers(mira.page);
  await mira.intent.fill(WORDS);
  await mira.pick("Stealth");
  await die.fill("17");
  await die.press("Enter");
  await expect.poll(() => entries(dm, "check")).toMatchObject([{ dice: [17] }]);
  await mira.page.reload();
  await expect(mira.intent).toHaveValue("");
  await mira.pick("Acrobatics");
  await expect(die).toHaveValue("");
});

test("a rolled action leaves the box, even after a lost answer and a reload", async ({ play }) => {
  const { mira, dm } = await play({ settings: { pace: "instant" }, challenge: CHASE });
  await loseAnswers(mira.page);
  await mira.intent.fill(WORDS);
  await mira.pick("Stealth");
  await mira.button("Roll").click();
  await expect.poll(() => entries(dm, "check")).toHaveLength(1);
  await mira.page.reload();
  await expect(mira.intent).toHaveValue("");
  expect(await entries(dm, "check")).toHaveLength(1);
});

test("and so does a narration, while words that never arrived stay", async ({
  play,
  openDevice,
}) => {
  const { mira, dm } = await play({ settings: { pace: "instant" }, challenge: CHASE });
  const page = await openDevice("laptop", await dm.link());
  const box = page.getByRole("textbox", { name: "Narrate" });
  await box.fill("The wind rises.");
  await loseAnswers(page);
  await box.press("Enter");
  await expect.poll(() => entries(dm, "narration")).toHaveLength(1);
  await page.reload();
  await expect(box).toHaveValue("");

  await mira.intent.fill(WORDS);
  await mira.pick("Stealth");
  await whileOffline(
    mira.page,
    () => mira.button("Roll").click(),
    () => mira.page.goto("about:blank"),
  );
  await mira.page.goBack();
  await mira.seesOffline("Brann");
  await expect(mira.button("Roll").or(mira.latestRoll.getByText("Stealth"))).toBeVisible();
  await expect(mira.page.locator("[aria-busy]")).toHaveCount(0);
  await expect(mira.intent).toHaveValue(WORDS);
  expect(await entries(dm, "check")).toEqual([]);
});

test("the same help is asked for once", async ({ play }) => {
  const { mira, dm } = await play();
  await mira.help("Brann");
  await mira.button("Help a friend").click();
  await mira.sheet.getByRole("button", { name: "Ask the DM" }).click();
  await expect(mira.page.getByText("You have asked for that already")).toBeVisible();
  expect((await dm.view()).challenge.requests).toHaveLength(1);
});

test("words that wait for the DM come back to the box, however they leave the queue", async ({
  play,
}) => {
  const { mira, miraId, dm } = await play({
    challenge: { ...CHASE, stages: Array(3).fill(LONG_TEST) },
  });
  const shown = () => expect(mira.page.getByRole("main")).toContainText(`next turn.${WORDS}`);
  const ways = [
    () => dm.send({ type: "stage.skip" }),
    async () => {
      await dm.send({ type: "stage.settle", status: "won" });
      await shown();
      await expectAccessible(mira.page);
      await dm.send({ type: "stage.advance" });
    },
    async () => {
      await mira.button("Menu").click();
      await mira.button("Step away").click();
      await shown();
      await mira.button("I’m back").click();
    },
    async () => {
      await dm.send({ type: "check.call", characterId: miraId, skill: "arcana" });
      await shown();
      await mira.roll();
    },
  ];
  await mira.intent.fill(WORDS);
  for (const leave of ways) {
    await mira.declare({ skill: "Stealth" });
    await expect(mira.dock).toContainText("The DM is considering it");
    await leave();
    await expect(mira.intent).toHaveValue(WORDS);
  }

  // Once played they are gone, even if their writer was editing when the DM rolled.
  await mira.declare({ skill: "Stealth" });
  await mira.button("Edit").click();
  await expect(mira.intent).toHaveValue(WORDS);
  await dm.send({ type: "check.roll", characterId: miraId });
  await expect(mira.intent).toHaveValue("");
});

test("an outcome and a half-written line can be told after the challenge ends", async ({
  play,
  openDevice,
}) => {
  const stage = { ...LONG_TEST, outcomes: { success: "The watch gives up." } };
  const { dm, mira } = await play({ challenge: { title: "The chase", stages: [stage] } });
  const dashboard = new Dashboard(await openDevice("laptop", await dm.link()));
  const box = dashboard.page.getByRole("textbox", { name: "Narrate" });
  await box.fill("Dawn breaks.");
  await dm.send({ type: "stage.settle", status: "won" });
  await dashboard.button("End the challenge").click();
  await expect(dashboard.finale).toBeVisible();
  await dashboard.page.reload();
  await expect(dashboard.button("Tell it")).toBeVisible();
  await expectAccessible(dashboard.page);
  await dashboard.button("Tell it").click();
  await expect(dashboard.button("Tell it")).toBeHidden();
  await box.press("Enter");
  await expect(mira.page.getByText("Dawn breaks.").first()).toBeVisible();

  await dashboard.page.getByRole("link", { name: "Read the recap" }).click();
  await expect(dashboard.page.getByText("The watch gives up.").first()).toBeVisible();
});
