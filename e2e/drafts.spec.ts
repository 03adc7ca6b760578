import { expect, type Locator } from "@playwright/test";
import { stopClock } from "./support/clock";
import { Dashboard } from "./support/dashboard";
import { field } from "./support/editor";
import { Phone } from "./support/phone";
import { CHASE, MIRA, test } from "./support/phone-game";
import { openNetwork, smallPicture } from "./walk/network";

test("a whisper and a half-edited sheet are kept until they are sent or discarded", async ({
  page,
  play,
}) => {
  const { dm: seat, mira } = await play();
  await page.goto(await seat.link());
  const dm = new Dashboard(page);
  const words = dm.dialog.getByLabel("What they notice");
  const name = dm.dialog.getByLabel("Character name");

  await dm.choose("Options for Mira", "Whisper");
  await words.fill("The guard is your brother.");
  // As Safari reports the Enter that confirms a Japanese word.
  await words.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await page.mouse.click(2, 2);
  await dm.choose("Options for Mira", "Edit");
  await name.fill("Mirabel");
  await page.keyboard.press("Escape");
  await page.reload();

  await dm.choose("Options for Mira", "Edit");
  await expect(name).toHaveValue("Mirabel");
  await dm.button("Discard").click();
  await expect(name).toHaveValue("Mira");
  await page.keyboard.press("Escape");
  await dm.choose("Options for Mira", "Whisper");
  await expect(words).toHaveValue("The guard is your brother.");
  await expect(mira.page.getByText("The DM whispers")).toHaveCount(0);
  await dm.confirm("Whisper");
  await expect(mira.page.getByText("The guard is your brother.").first()).toBeVisible();
  await dm.choose("Options for Mira", "Whisper");
  await expect(words).toHaveValue("");
});

test("a rewritten action outlasts a ruling on the old one, and is the same in two tabs", async ({
  play,
}) => {
  const { dm, mira, miraId } = await play();
  const tab = new Phone(await mira.page.context().newPage());
  await tab.page.goto(mira.page.url());
  await tab.intent.fill("I hide.");
  await expect(mira.intent).toHaveValue("I hide.");
  await tab.page.close();

  await mira.declare({ skill: "Stealth" });
  await mira.button("Edit").click();
  await mira.intent.fill("I hide under the cart.");
  await dm.send({ type: "check.approve", characterId: miraId, skill: "acrobatics" });
  await expect(mira.dock).toContainText("The new ones are kept");
  await mira.roll();
  await expect(mira.intent).toHaveValue("I hide under the cart.");
});

test("importing a sheet again keeps the table's name and exhaustion", async ({ play }) => {
  const { dm, mira, miraId: characterId } = await play({ challenge: undefined });
  await mira.button("Menu").click();
  await mira.button("Your sheet").click();
  const character = { ...MIRA, name: "Wren", exhaustion: 2 };
  await dm.send({ type: "character.update", characterId, character });
  await expect(mira.sheet.getByLabel("Character name")).toHaveValue("Wren");

  await mira.sheet.getByRole("radio", { name: "File" }).check();
  const buffer = Buffer.from(JSON.stringify({ ...MIRA, level: 6 }));
  await mira.sheet
    .locator("[type=file]")
    .setInputFiles({ name: "mira.json", mimeType: "application/json", buffer });
  await mira.confirm("Save sheet");
  const { characters } = await dm.view();
  expect(characters[0]?.sheet).toMatchObject({ name: "Wren", exhaustion: 2, level: 6 });
});

test("a second tap on “That’s me” leaves the claim waiting", async ({ play, openDevice }) => {
  const { dm, mira } = await play();
  const page = await openDevice("smallPhone", mira.page.url().replace(/[?#].*/, ""));
  await page.getByRole("button", { name: "That’s me: Mira" }).waitFor();
  await stopClock(page);
  await page.getByRole("button", { name: "That’s me: Mira" }).tap();
  const cancel = page.getByRole("button", { name: "Cancel" });
  await expect(cancel).toHaveCSS("pointer-events", "none");
  await cancel.tap({ force: true });
  await page.clock.resume();
  await expect(cancel).toHaveCSS("pointer-events", "auto");
  expect((await dm.view()).claims).toHaveLength(1);
});

test("a whisper waits for its picture, and a reload before its answer does not send it twice", async ({
  page,
  play,
  server,
}) => {
  const table = await play();
  const network = await openNetwork(server.url);
  await page.goto(network.url + (await table.dm.link()));
  const dm = new Dashboard(page);
  const words = dm.dialog.getByLabel("What they notice");
  const whispers = async () =>
    (await table.seat("Mira").view()).you.inbox.filter(({ kind }) => kind === "whisper");

  await dm.choose("Options for Mira", "Whisper");
  await dm.dialog.locator("[type=file]").setInputFiles(await smallPicture());
  await page.keyboard.press("Escape");
  await dm.choose("Options for Mira", "Whisper");
  await words.fill("This is the map.");
  await words.press("Enter");
  await expect(() => {
    network.finishUploads();
    return expect(dm.dialog).toBeHidden({ timeout: 500 });
  }).toPass();
  expect(await whispers()).toMatchObject([
    { text: "This is the map.", picture: expect.any(String) },
  ]);

  await dm.choose("Options for Mira", "Whisper");
  await words.fill("It is a fake.");
  network.set("deaf");
  await words.press("Enter");
  await expect.poll(whispers).toHaveLength(2);
  await page.goto("about:blank");
  network.set("up");
  await page.goBack();
  await dm.choose("Options for Mira", "Whisper");
  await expect(words).toHaveValue("");
  network.close();
});

test("a total and a correction outlast their dialog and Back, and go once they are sent", async ({
  page,
  play,
}) => {
  const table = await play();
  await page.goto(await table.dm.link());
  const dm = new Dashboard(page);

  await dm.choose("Options for Brann", "Call or roll a check");
  await dm.dialog.getByRole("radio", { name: "They call a total" }).check();
  await dm.dialog.getByLabel("Total", { exact: true }).fill("17");
  await page.goto("/library");
  await page.goBack();
  await dm.choose("Options for Brann", "Call or roll a check");
  await expect(dm.dialog.getByLabel("Total", { exact: true })).toHaveValue("17");
  await dm.confirm("Enter the roll");

  await dm
    .button(/^Correct/)
    .first()
    .click();
  await dm.dialog.getByLabel("Total", { exact: true }).fill("9");
  await page.keyboard.press("Escape");
  await dm
    .button(/^Correct/)
    .first()
    .click();
  await expect(dm.dialog.getByLabel("Total", { exact: true })).toHaveValue("9");
  await dm.confirm("Correct it");
  expect((await table.dm.view()).challenge?.lastCheck).toMatchObject({ total: 9 });
  expect(await page.evaluate("Object.keys(localStorage).join()")).not.toMatch(/total:|correct:/);
});

test("a player's total and dice outlast a reload, for their own check alone, and Enter sends either", async ({
  page,
  newTable,
  openDevice,
}) => {
  const table = await newTable({ settings: { dice: "typed" }, party: [MIRA], challenge: CHASE });
  const characterId = table.seat("Mira").seat;
  const call = () => table.dm.send({ type: "check.call", characterId, skill: "stealth" });
  const lastCheck = async () => (await table.dm.view()).challenge?.lastCheck;
  const link = await table.seat("Mira").link();
  const mira = new Phone(await openDevice("phone", link));
  const [total, die] = [mira.page.getByLabel("Or your total"), mira.page.getByLabel("Your d20")];

  await call();
  await total.fill("17");
  await mira.page.reload();
  await expect(total).toHaveValue("17");
  await table.dm.send({ type: "check.withdraw", characterId });
  await expect(total).toBeHidden();
  await call();
  await expect(total).toHaveValue("");

  // With nothing typed, Enter must not have the server roll.
  await die.press("Enter");
  await die.fill("12");
  await mira.page.reload();
  await expect(die).toHaveValue("12");
  // Nor does it choose between a die and a total.
  await total.fill("19");
  await die.press("Enter");
  await total.fill("");
  await die.press("Enter");
  await expect.poll(lastCheck).toMatchObject({ total: 22, dice: [12] });
  await expect
    .poll(() => mira.page.evaluate("Object.keys(localStorage).join()"))
    .not.toContain("faces:");

  await page.goto(await table.dm.link());
  const dm = new Dashboard(page);
  await dm.choose("Options for Mira", "Call or roll a check");
  await dm.dialog.getByRole("radio", { name: "Their dice" }).check();
  await dm.dialog.getByLabel("d20", { exact: true }).fill("8");
  await page.reload();
  await dm.choose("Options for Mira", "Call or roll a check");
  await expect(dm.dialog.getByLabel("d20", { exact: true })).toHaveValue("8");
  await page.keyboard.type("7");
  await expect(dm.dialog.getByLabel("d20", { exact: true })).toHaveValue("7");
});

test("what the DM typed for a roll is not offered for a later one", async ({ page, play }) => {
  const { dm: seat, miraId } = await play({ settings: { dice: "typed" }, challenge: CHASE });
  await page.goto(await seat.link());
  const dm = new Dashboard(page);
  const open = async (source: string, label: string) => {
    await dm.choose("Options for Mira", "Call or roll a check");
    await dm.dialog.getByRole("radio", { name: source }).check();
    return dm.dialog.getByLabel(label, { exact: true });
  };
  const typeAndClose = async (source: string, label: string) => {
    await (await open(source, label)).fill("3");
    await page.keyboard.press("Escape");
  };

  await typeAndClose("Their dice", "d20");
  await typeAndClose("They call a total", "Total");
  await seat.send({ type: "check.declare", characterId: miraId, skill: "stealth", total: 20 });
  await expect(await open("Their dice", "d20")).toHaveValue("");
  await page.keyboard.press("Escape");
  await expect(await open("They call a total", "Total")).toHaveValue("");

  // The view's log keeps 40 entries, so the roll is no longer in it.
  for (let line = 1; line <= 40; line++) {
    await seat.send({ type: "narration.send", text: `Line ${line}` });
  }
  await page.reload();
  await expect(await open("Their dice", "d20")).toHaveValue("");
});

test("the DM's dialog reopens on the source that was chosen last", async ({ page, play }) => {
  const { dm: seat } = await play({ settings: { dice: "typed" }, challenge: CHASE });
  await page.goto(await seat.link());
  const dm = new Dashboard(page);
  const source = (name: string) => dm.dialog.getByRole("radio", { name });

  await dm.choose("Options for Mira", "Call or roll a check");
  await source("Their dice").check();
  await dm.dialog.getByLabel("d20", { exact: true }).fill("1");
  for (const name of ["They call a total", "Rollward rolls", "Their dice"]) {
    await source(name).check();
    await page.keyboard.press("Escape");
    await dm.choose("Options for Mira", "Call or roll a check");
    await expect(source(name)).toBeChecked();
  }
});

/** Mira is one roll into an extended check with real dice, on a network that can be cut. */
async function workAtLock({ page, newTable, server }) {
  const table = await newTable({
    settings: { dice: "typed", pace: "instant" },
    party: [MIRA],
    challenge: { title: "The lock", stages: [{ kind: "extended", dc: 44, skills: ["stealth"] }] },
  });
  const characterId = table.seat("Mira").seat;
  await table.dm.send({ type: "check.declare", characterId, skill: "stealth", total: 12 });
  const network = await openNetwork(server.url);
  await page.goto(network.url + (await table.seat("Mira").link()));
  return { network, lastCheck: async () => (await table.dm.view()).challenge?.lastCheck };
}

test("die after die can be typed without leaving the field, even before the last is answered", async ({
  page,
  newTable,
  server,
}) => {
  const { network, lastCheck } = await workAtLock({ page, newTable, server });
  const die = page.getByLabel("Your d20");
  async function expectRolled(face: number) {
    await expect.poll(lastCheck).toMatchObject({ dice: [face] });
    await expect(page.locator("[aria-busy]")).toHaveCount(0);
  }

  await die.focus();
  await page.keyboard.type("3\n");
  await expectRolled(3);
  await expect(die).toHaveValue("");

  network.set("down");
  await page.keyboard.type("2\n2");
  network.set("up");
  await expectRolled(2);
  await expect(die).toHaveValue("2");
  await page.keyboard.type("0\n");
  await expectRolled(20);
  network.close();
});

test("a roll typed before the last is answered takes nothing over from it", async ({
  page,
  newTable,
  server,
}) => {
  const { network, lastCheck } = await workAtLock({ page, newTable, server });
  const total = page.getByLabel("Or your total");
  const natural = page.getByRole("button", { name: "Natural 1", exact: true });

  await total.fill("11");
  await natural.click();
  await total.focus();
  network.set("down");
  await page.keyboard.type("\n4\n");
  // That Enter sent nothing, and the next number is not joined to the 4.
  await expect(page.getByText("No answer yet. Check your connection.")).toBeVisible();
  await page.keyboard.type("19");
  network.set("up");
  await expect.poll(lastCheck).toMatchObject({ total: 11 });
  await expect(page.locator("[aria-busy]")).toHaveCount(0);
  await expect(total).toHaveValue("19");
  await expect(natural).toHaveAttribute("aria-pressed", "false");
  network.close();
});

test("a paste does not take the name of a file tried before it", async ({ page, newTable }) => {
  const { code } = await newTable();
  await page.goto(`/r/${code}`);
  const name = page.getByLabel("Character name");
  await page.getByRole("radio", { name: "File" }).check();
  const buffer = Buffer.from(JSON.stringify(MIRA));
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "mira.json", mimeType: "application/json", buffer });
  await expect(name).toHaveValue("Mira");

  await page.getByRole("radio", { name: "Paste" }).check();
  await page.getByLabel("Your skills").fill("Athletics +5, Stealth +7, Arcana −1");
  await page.getByRole("button", { name: "Read my skills" }).click();
  await expect(page.getByLabel("Your skills")).toBeHidden();
  await expect(name).not.toHaveValue("Mira");
});

test("a table's new name outlasts its dialog, and words outlast a late answer", async ({
  page,
  play,
  server,
}) => {
  const { dm: seat } = await play();
  const network = await openNetwork(server.url);
  await page.goto(network.url + (await seat.link()));
  const dm = new Dashboard(page);

  await dm.choose("More", "Settings");
  await page.getByLabel("Table name").fill("Fridays");
  await page.keyboard.press("Escape");
  await dm.choose("More", "Settings");
  await dm.button("Rename").click();
  await expect.poll(async () => (await seat.view()).settings.name).toBe("Fridays");
  await page.keyboard.press("Escape");

  const openCheck = () => dm.choose("Options for Mira", "Call or roll a check");
  const words = dm.dialog.getByLabel("What they try");
  await openCheck();
  await words.fill("She climbs");
  network.set("down");
  await dm.dialog.getByRole("button", { name: "Roll for them" }).click();
  await words.fill("She climbs down again");
  network.set("up");
  await expect(dm.dialog).toBeHidden();
  await openCheck();
  await expect(words).toHaveValue("She climbs down again");
  network.close();
});

test("a stage and a sheet keep what is typed while their answer is late", async ({
  page,
  play,
  server,
}) => {
  const { dm: seat } = await play();
  const network = await openNetwork(server.url);
  await page.goto(network.url + (await seat.link()));
  const dm = new Dashboard(page);

  async function typeWhileSaving(open: () => Promise<void>, words: Locator, save: string) {
    await open();
    await words.fill("Sent");
    network.set("down");
    await dm.dialog.getByRole("button", { name: save }).click();
    await words.fill("Typed since");
    network.set("up");
    await expect(dm.dialog).toBeHidden();
    await open();
    await expect(words).toHaveValue("Typed since");
    await page.keyboard.press("Escape");
  }

  const editStage = () => dm.choose("Options for Lose the watch", "Edit");
  await typeWhileSaving(editStage, field(page, "The scene"), "Save the stage");
  const editSheet = () => dm.choose(/^Options for (Mira|Sent)$/, "Edit");
  await typeWhileSaving(editSheet, page.getByLabel("Character name"), "Save the sheet");
  network.close();
});
