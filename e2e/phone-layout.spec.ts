import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { Phone } from "./support/phone";
import { BRANN, CHASE, MIRA, test } from "./support/phone-game";

test("on a laptop a turn needs no scrolling and no mouse", async ({ newTable, openDevice }) => {
  const table = await newTable({ party: [MIRA, BRANN], challenge: CHASE });
  const page = await openDevice("laptop", await table.seat("Mira").link());
  const mira = new Phone(page);
  // What a browser's own bars leave of 1366×768.
  await page.setViewportSize({ width: 1366, height: 650 });
  await table.dm.send({
    type: "check.declare",
    characterId: table.seat("Brann").seat,
    skill: "athletics",
    total: 15,
  });
  const story = page.getByRole("complementary", { name: "The story so far" });
  await expect(story).toContainText("Athletics");
  const hidden = await page
    .locator("main, main > [tabindex]")
    .evaluateAll((columns) => columns.map((it) => it.scrollHeight - it.clientHeight));
  expect(hidden).toEqual([0, 0]);
  await expect(page.getByRole("region", { name: "Latest roll" })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("button", { name: "Pass my turn" })).toBeInViewport({ ratio: 1 });
  await expect(mira.button("Log")).toBeHidden();
  await expectAccessible(page);

  await page.keyboard.press(String(await mira.chip("Stealth").getAttribute("aria-keyshortcuts")));
  await page.keyboard.type("I wait 2 breaths");
  await page.keyboard.press("Control+Enter");
  await expect(mira.dock).toContainText(/I wait 2 breaths\s*Stealth/);
});

test("at 320 px a long note from the DM leaves the skills in sight", async ({ play }) => {
  const { mira, miraId, dm } = await play();
  await mira.page.setViewportSize({ width: 320, height: 568 });
  const note = "The gutter is slick with rain, and the lamps below are moving. ".repeat(7).trim();
  await mira.declare({ intent: "I climb", skill: "Stealth" });
  await dm.send({ type: "check.askMore", characterId: miraId, note });
  await expect(mira.dock).toContainText(note);
  await expect(mira.chip("DM picks")).toBeInViewport({ ratio: 1 });

  await mira.declare({ intent: "I climb the drainpipe" });
  await dm.send({
    type: "check.offer",
    characterId: miraId,
    skills: ["athletics", "acrobatics"],
    note,
  });
  for (const control of ["Athletics", "Acrobatics", "Roll"]) {
    await expect(mira.dock.getByRole("button", { name: control })).toBeInViewport({ ratio: 1 });
  }
});

test("the join form opens without the game's code, which follows when it can", async ({
  newTable,
  openDevice,
  server,
}) => {
  const { code } = await newTable({ challenge: CHASE });
  const page = await openDevice("smallPhone", "about:blank");
  const html = await (await fetch(`${server.url}/r/${code}`)).text();
  await page.route("**/*.js", (route) =>
    html.includes(new URL(route.request().url()).pathname) ? route.continue() : route.abort(),
  );
  await page.goto(`/r/${code}`);
  const phone = new Phone(page);
  await page.getByLabel("Character name").fill("Mira");
  await page.getByText("Rogue", { exact: true }).click();
  await phone.button("Take a seat").click();
  await expect(page.getByRole("main")).toContainText("You have a seat");
  await page.unrouteAll();
  await expect(phone.intent).toBeVisible();
});

test("a seated player is offered a reload if the game's code stalls", async ({
  page,
  newTable,
  server,
}) => {
  const table = await newTable({ party: [MIRA], challenge: CHASE });
  const html = await (await fetch(`${server.url}/r/${table.code}`)).text();
  await page.route(
    ({ pathname }) => pathname.endsWith(".js") && !html.includes(pathname),
    () => {},
  );
  await page.clock.install();
  await page.goto(await table.seat("Mira").link(), { waitUntil: "commit" });
  const phone = new Phone(page);
  await expect(async () => {
    await page.clock.fastForward(8_000);
    await expect(phone.button("Reload")).toBeVisible({ timeout: 200 });
  }).toPass({ timeout: 20_000 });
  await page.route("**/*.js", (route) => route.continue());
  await phone.button("Reload").click();
  await expect(phone.intent).toBeVisible();
});

test("a player meets one word for help and one for a bonus", async ({ play }) => {
  const { mira, miraId, dm } = await play();
  await dm.send({ type: "check.declare", characterId: miraId, skill: "athletics", total: 3 });
  for (const opener of ["Add a bonus to this roll", "Add a bonus", "How this works", "Menu"]) {
    await mira.button(opener).click();
    await expect(mira.sheet).toBeVisible();
    const words = await mira.page.locator("body").innerText();
    expect(words).not.toMatch(/\b(aid|lend|boost|effect|outcome|concession|rejoin)/i);
    await mira.confirm("Close");
  }
});
