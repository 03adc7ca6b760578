import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { test } from "./support/phone-game";

test("C10: rolls on approval, boosts and quick checks are verified quietly", async ({ play }) => {
  const game = await play({ challenge: { title: "Hopeless", stages: [{ kind: "test", dc: 99 }] } });
  const { mira, dm } = game;
  const characterId = game.miraId;
  expect(await mira.page.evaluate("crypto.subtle")).toBeUndefined();
  await mira.declare({ intent: "I try anyway", skill: "Stealth" });
  await mira.page.reload();
  await expect(mira.cue).toHaveText("Waiting for the DM");
  await dm.send({ type: "check.approve", characterId });
  await mira.button("Add a bonus to this roll").click();
  await mira.chip("Heroic Inspiration").click();
  await mira.confirm("Use Heroic Inspiration");
  await dm.send({ type: "quick.call", characterIds: [characterId], skill: "perception", dc: 99 });
  await expect(mira.dock).toContainText("Perception +2");
  await expectAccessible(mira.page);
  await mira.roll();
  const quickCheck = mira.page.getByRole("region", { name: "Quick check" });
  await quickCheck.getByRole("button", { name: "Add a bonus to this roll" }).click();
  await mira.chip("Tactical Mind").click();
  await mira.confirm("Use Tactical Mind");

  await mira.button("Menu").click();
  await mira.button("Dice").click();
  await expect(mira.sheet).toContainText("checked 4 rolls of yours, and found no tampering");
  const histogram = mira.sheet.getByRole("figure").first();
  await expect(histogram).toContainText("3 d20s");
  await expect(histogram).toContainText("what chance predicts");
  const [quickRoll] = (await dm.view()).quickCheck?.rolls ?? [];
  const bar = new RegExp(`\\b${quickRoll?.dice[0]}: [1-3]`);
  await expect(histogram.getByRole("img")).toHaveAccessibleName(bar);
  await expectAccessible(mira.page);
});

const FORGERIES: Record<string, (message: string) => string> = {
  "a changed die": (message) =>
    message.replace(/"dice":\[(\d+)/, (_, face) => `"dice":[${(face % 20) + 1}`),
  "another seed than was promised": (message) => message.replace('"seed":"', '"seed":"x'),
  "a roll passed off as typed": (message) =>
    message.replace('"dice":[', '"origin":"typed","dice":['),
};

test("tampering on the way to the phone shows", async ({ play }) => {
  const { mira } = await play({
    settings: { pace: "instant" },
    challenge: { title: "Easy", stages: [{ kind: "test", dc: 0, successes: 9 }] },
  });
  let forge = (message: string) => message;
  await mira.tapSocket((message) => forge(message));
  await mira.page.reload();

  for (const [name, forgery] of Object.entries(FORGERIES)) {
    forge = forgery;
    await mira.declare({ intent: name, skill: "Stealth" });
    await expect(mira.page.getByText("Your last roll could not be verified"), name).toBeVisible();
    if (name === "a changed die") await expectAccessible(mira.page);
    await mira.button("Understood").click();
  }
  await mira.button("Menu").click();
  await mira.button("Dice").click();
  await expect(mira.sheet).toContainText("3 did not match");
});

test("a called check passed off as typed shows, though real dice are allowed", async ({ play }) => {
  const { mira, miraId, dm } = await play({ settings: { dice: "typed" } });
  await mira.tapSocket(FORGERIES["a roll passed off as typed"]);
  await mira.page.reload();
  await dm.send({ type: "check.call", characterId: miraId, skill: "stealth" });
  await mira.roll();
  await expect(mira.page.getByText("Your last roll could not be verified")).toBeVisible();
});

test("rolls that cannot be checked are marked", async ({ play }) => {
  const { mira, brann } = await play({ settings: { pace: "instant", dice: "typed" } });
  await mira.declare({ intent: "I creep", skill: "Stealth", dice: [11] });
  await expect(mira.latestRoll).toContainText("Own dice");
  await brann.send({ type: "check.declare", skill: "athletics" });
  await expect(mira.latestRoll).toContainText("Unchecked");
});

test("a typed bonus die is not taken for tampering", async ({ play }) => {
  const { mira, miraId, dm } = await play({ settings: { pace: "instant", dice: "typed" } });
  await dm.send({ type: "effect.add", effect: { key: "guidance", die: 4 }, targetId: miraId });
  await mira.intent.fill("I creep");
  await mira.pick("Stealth");
  await mira.page.getByLabel("Your d20").fill("9");
  await mira.page.getByLabel("Guidance d4").fill("2");
  await mira.button("Use my dice").click();
  await expect(mira.latestRoll).toContainText("21");

  // Rolls are checked in order, so the typed one is done once this one is.
  await dm.send({ type: "quick.call", characterIds: [miraId], skill: "perception", dc: 10 });
  await mira.roll();
  await mira.verified();
  expect(await mira.page.evaluate("Object.values(localStorage).join()")).toContain('"failed":[]');
});
