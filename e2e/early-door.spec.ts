import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { SCREENS } from "./support/browser";
import { test } from "./support/fixtures";
import { Phone } from "./support/phone";
import { BRANN, MIRA } from "./support/phone-game";

test.use({ viewport: SCREENS.phone });

/** Opens the door with its scripts held back. Returns what lets them through. */
async function openEarly(page: Page, code: string) {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/*.js", (route) => held.then(() => route.continue()));
  const knocked = page.waitForResponse("**/door");
  await page.goto(`/r/${code}`, { waitUntil: "commit" });
  await (await knocked).finished();
  return async () => {
    release();
    await expect(page.locator("[data-early-door]")).toHaveCount(0);
  };
}

const overdue = (page: Page) => page.getByText("No answer yet. Check your connection.");

const ODD = { name: "<b>$& {name}</b>" };

for (const [name, setup] of Object.entries({
  "an empty table": {},
  "a party and real dice": {
    party: [MIRA, BRANN, ODD],
    settings: { dice: "typed", name: ODD.name },
  },
} as const)) {
  test(`the form that shows before any script is the same as React's, for ${name}`, async ({
    page,
    newTable,
  }) => {
    const loadScripts = await openEarly(page, (await newTable(setup)).code);
    await expect(page.getByLabel("Character name")).toBeVisible();
    const contents = async () =>
      (await page.getByRole("main").ariaSnapshot()).replaceAll(" [disabled]", "");
    const early = await contents();
    await expect(page.getByRole("spinbutton", { name: "Level" })).toBeDisabled();
    await expect(page.getByRole("radio", { name: "Paste" })).toBeDisabled();
    await expectAccessible(page);
    await loadScripts();
    await expect.poll(contents).toBe(early);
  });
}

test("a name that is being typed as the scripts arrive goes on", async ({ page, newTable }) => {
  const loadScripts = await openEarly(page, (await newTable()).code);
  await page.getByText("Wizard", { exact: true }).click();
  await page.getByLabel("Character name").pressSequentially("Pip");
  await page.keyboard.press("ArrowLeft");
  await loadScripts();
  await page.keyboard.type("lli");
  await expect(page.getByLabel("Character name")).toHaveValue("Pillip");
  await expect(page.getByRole("radio", { name: "Wizard" })).toBeChecked();
});

test("a seat that is asked for before the scripts arrive is taken once", async ({
  page,
  newTable,
}) => {
  const { code, dm } = await newTable();
  const loadScripts = await openEarly(page, code);
  await page.getByLabel("Character name").fill("Pip");
  await page.getByText("Rogue", { exact: true }).click();
  await page.getByRole("button", { name: "Take a seat" }).click();
  await page.getByLabel("Character name").press("Enter");
  await loadScripts();
  await expect(new Phone(page).cue).toBeVisible();
  expect((await dm.view()).characters).toMatchObject([
    { sheet: { name: "Pip", skills: { stealth: "expertise" } } },
  ]);
});

test("of two early presses on a character, the last asks the DM", async ({ page, newTable }) => {
  const { code, dm, seat } = await newTable({ party: [MIRA, BRANN] });
  const loadScripts = await openEarly(page, code);
  await page.getByRole("button", { name: "Mira" }).click();
  await page.getByRole("button", { name: "Brann" }).click();
  await loadScripts();
  await expect(page.getByText("The DM is being asked to seat you as Brann")).toBeVisible();
  expect((await dm.view()).claims).toMatchObject([{ characterId: seat("Brann").seat }]);
});

test("an early press is dropped by later typing", async ({ page, newTable }) => {
  const { code, dm } = await newTable();
  const loadScripts = await openEarly(page, code);
  await page.getByText("Rogue", { exact: true }).click();
  await page.getByRole("button", { name: "Take a seat" }).click();
  await page.getByLabel("Character name").fill("Ser");
  await loadScripts();
  await page.keyboard.type("ena");
  await page.keyboard.press("Enter");
  await expect(new Phone(page).cue).toBeVisible();
  expect((await dm.view()).characters).toMatchObject([{ sheet: { name: "Serena" } }]);
});

test("a reload keeps what was entered in the early form, but not a press", async ({
  page,
  newTable,
}) => {
  const { code, dm } = await newTable();
  const loadScripts = await openEarly(page, code);
  await page.getByLabel("Character name").fill("Pip");
  await page.getByText("Rogue", { exact: true }).click();
  await page.getByRole("button", { name: "Take a seat" }).click();
  await page.reload({ waitUntil: "commit" });
  await expect(page.getByLabel("Character name")).toHaveValue("Pip");
  await expect(page.getByRole("radio", { name: "Rogue" })).toBeChecked();
  await loadScripts();
  await expect(page.getByLabel("Character name")).toHaveValue("Pip");
  await expect(page.getByRole("radio", { name: "Rogue" })).toBeChecked();
  await expect(page.locator("[aria-busy]")).toHaveCount(0);
  expect((await dm.view()).characters).toEqual([]);
});

test("what was entered early waits while the table is locked", async ({ page, newTable }) => {
  const { code, dm } = await newTable();
  const loadScripts = await openEarly(page, code);
  await page.getByLabel("Character name").fill("Pip");
  await page.getByText("Rogue", { exact: true }).click();
  await dm.send({ type: "room.configure", locked: true });
  await page.reload({ waitUntil: "commit" });
  await loadScripts();
  await expect(page.getByText("This table is locked")).toBeVisible();
  await dm.send({ type: "room.configure", locked: false });
  await expect(page.getByLabel("Character name")).toHaveValue("Pip");
  await expect(page.getByRole("radio", { name: "Rogue" })).toBeChecked();
});

test.describe("in a language that has no early form", () => {
  test.use({ locale: "de-DE" });

  test("a reload is offered when the scripts never come", async ({ page, newTable }) => {
    const { code } = await newTable();
    await page.route("**/*.js", () => {});
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.goto(`/r/${code}`, { waitUntil: "commit" });
    await expect(page.locator("body > [data-overdue]")).toBeAttached();
    await expect(overdue(page)).toBeHidden();
    await page.clock.runFor(8_000);
    await page.clock.resume();
    await page.route("**/*.js", (route) => route.continue());
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.locator("[name=character]")).toBeEditable();
    await expect(overdue(page)).toHaveCount(0);
  });
});

for (const [name, script] of Object.entries({
  "every script": /<script src="([^"]+)" defer/g,
  "the first script": /<script src="([^"]+)" defer/,
  "the router's manifest": /<script src="([^"]+MiddlewareManifest.js)"/,
})) {
  test(`Try again leads to a seat, with what was entered, if ${name} failed to load`, async ({
    browser,
    baseURL,
    newTable,
  }) => {
    // Not the usual page, which allows no errors: the scripts that did load will throw.
    const page = await browser.newPage({ baseURL });
    const { code, dm } = await newTable();
    const tags = (await (await page.request.get(`/r/${code}`)).text()).match(script)?.join();
    await page.route(
      ({ pathname }) => pathname.endsWith(".js") && !!tags?.includes(pathname),
      (route) => route.abort(),
    );
    await page.goto(`/r/${code}`);
    await page.getByLabel("Character name").fill("Pip");
    await page.getByText("Rogue", { exact: true }).click();
    await page.getByRole("button", { name: "Take a seat" }).click();
    await expect(overdue(page)).toBeVisible();
    await page.unrouteAll();
    const reloaded = page.waitForEvent("load");
    await page.getByRole("button", { name: "Try again" }).click();
    await reloaded;
    await page.getByRole("button", { name: "Take a seat" }).click();
    await expect(new Phone(page).cue).toBeVisible();
    expect((await dm.view()).characters).toMatchObject([
      { sheet: { name: "Pip", skills: { stealth: "expertise" } } },
    ]);
    await page.close();
  });
}

test("a name of invisible characters is no name", async ({ page, newTable }) => {
  await page.goto(`/r/${(await newTable({ settings: { dice: "typed" } })).code}`);
  await page.getByLabel("Character name").fill("\u200b ");
  await page.getByRole("button", { name: "Take a seat" }).click();
  await expect(page.getByText("Give them a name.")).toBeVisible();
});

test("a locked table shows no early form", async ({ page, newTable }) => {
  const { code } = await newTable({ settings: { locked: true } });
  const loadScripts = await openEarly(page, code);
  await page.evaluate("headStart");
  await expect(page.getByRole("heading", { name: "Finding your table…" })).toBeVisible();
  await loadScripts();
  await expect(page.getByText("This table is locked")).toBeVisible();
});
