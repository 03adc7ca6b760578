import { expect, type Page } from "@playwright/test";
import { SHIPPED } from "@rollward/challenges";
import { expectAccessible } from "./support/accessibility";
import {
  addRule,
  addStage,
  button,
  chance,
  choose,
  exported,
  field,
  fill,
  newChallenge,
  openLibrary,
  pick,
  reading,
  row,
  saveDraft,
  section,
  stage,
  stagesOf,
  writeSkills,
} from "./support/editor";
import { test } from "./support/fixtures";

const challengeOf = async (page: Page) => JSON.parse(await exported(page));

/** Every control in sight, but the words and numbers of the challenge itself. */
function controlsInSight(page: Page): Promise<string[]> {
  return page.getByRole("dialog").evaluate((dialog) =>
    [...dialog.querySelectorAll<HTMLElement>("button, a, summary, select, input, textarea")]
      .filter(
        (control) =>
          !control.matches("[data-text] > *, article select, li [aria-haspopup]:has(bdi, b)"),
      )
      .filter((control) => {
        const { left, top, width, height } = control.getBoundingClientRect();
        return control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );
}

test("a shipped stage's first screen has its scene, skills and chance, and at most 25 controls", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await openLibrary(page);
  for (const { at } of SHIPPED) {
    const { title } = at(3);
    await button(page, `Read and adapt ${title}`).click();
    const first = stage(page, 1);
    await expect(chance(first)).toContainText("%");
    for (const part of [field(first, "The scene"), section(first, "What works"), chance(first)]) {
      await expect.soft(part, title).toBeInViewport({ ratio: 0.99, timeout: 2_000 });
    }
    const controls = await controlsInSight(page);
    expect(controls).toContain("Make it 70%");
    expect(controls.length, `${title}: ${controls}`).toBeLessThanOrEqual(25);
    await button(page, "Done").click();
  }
});

test("M1, M9: a heist with an alarm and a carry-over takes at most 30 actions, and its renames follow", async ({
  page,
}) => {
  await openLibrary(page);
  // An action is a click or a key that is not typing.
  let actions = 0;
  await page.exposeFunction("countAction", () => actions++);
  await page.evaluate(() => {
    const { countAction } = window as never as { countAction(): void };
    addEventListener("pointerdown", countAction, true);
    addEventListener("keydown", ({ key }) => key.length > 1 && countAction(), true);
  });
  const type = (text: string) => page.keyboard.insertText(text);
  async function writeStage(number: number, title: string, scene: string, skills: string[]) {
    await type(title);
    await page.keyboard.press("Enter");
    await type(scene);
    await pick(stage(page, number), "Add skills", ...skills);
  }

  await button(page, "New challenge").click();
  await type("The counting house");
  await page.keyboard.press("Enter");
  await writeStage(1, "The wall", "One lamp burns.", ["Stealth", "Athletics"]);
  await addStage(page, "Extended check");
  await writeStage(2, "The vault", "Three locks.", ["Sleight of Hand"]);
  await addStage(page);
  await writeStage(3, "Away", "Dawn is near.", ["Deception", "Acrobatics"]);
  await pick(page, "Add a meter", "An alarm");
  await pick(stage(page, 1), "Add an ending", "If they lose");
  await type("You are late.");
  await pick(page, "More for ending 1", "Carry something over", "The time allowed falls");
  await expect(page.getByText("Saved to your library")).toBeVisible();
  expect(actions).toBeGreaterThan(20);
  expect(actions).toBeLessThanOrEqual(30);

  const words = await reading(stage(page, 1));
  expect(words).toContain("When a check fails, Alarm rises by 1.");
  expect(words).toContain("In the next stage, the time allowed falls by 1.");
  await expectAccessible(page);

  await field(page, "Meter's name").fill("");
  await field(page, "Meter's name").pressSequentially("time to run");
  await field(page, "Size").fill("8");
  const cost = { adds: { "time to run": 1 } };
  expect(await challengeOf(page)).toMatchObject({
    title: "The counting house",
    meters: [{ name: "time to run", size: 8, marks: [{ at: 8, ends: "lost" }] }],
    stages: [
      {
        title: "The wall",
        scene: "One lamp burns.",
        skills: ["stealth", "athletics"],
        cost,
        outcomes: { failure: "You are late." },
        endings: [{ won: false, adds: { time: -1 } }],
      },
      { kind: "extended", title: "The vault", skills: ["sleight-of-hand"], cost },
      { title: "Away", cost },
    ],
  });

  await pick(page, "More for time to run", "Remove");
  await expect(page.getByText(/^The rules that named time to run no longer do/)).toBeVisible();
  expect(await exported(page)).not.toMatch(/time to run|cost/);
});

test("P14, X15, M8, M10: named entries, help on an extended check, and a stage that nothing ends", async ({
  page,
}) => {
  await openLibrary(page);
  await newChallenge(page, "Entries");
  await writeSkills(page, { Religion: { parts: ["Hidden"] } });
  await pick(page, "Add skills", "Something with no roll");
  await page.keyboard.type("The pass");
  await pick(page, "Add skills", "An attack or a spell");
  await pick(row(page, "An attack"), "Strength or Dexterity", "Limited tries");
  await addRule(page, "When The pass succeeds", "Something hidden is revealed");
  await pick(row(page, "Religion"), "Religion", "A name of its own");
  await page.keyboard.type("The oath");

  await pick(page, "Add to this stage", "Successes win it");
  await pick(page, "Add to this stage", "Failures lose it");
  await expect(section(page, "Odds")).toContainText("Nothing can end this stage");
  await addRule(page, "When a round ends", "The stage is won");
  await expect(chance(page)).toContainText("%");

  const lock = await addStage(page, "Extended check");
  await writeSkills(lock, {
    Perception: { dc: 12, parts: ["Help"], fields: { "A pass gives": "no bonus" } },
  });
  expect(await stagesOf(page)).toEqual([
    {
      kind: "test",
      successes: "none",
      failures: "none",
      eachRound: { ends: "won" },
      skills: [
        { name: "The oath", skill: "religion", hidden: true },
        { name: "The pass", free: true, cap: 1, reward: { shows: ["The oath"] } },
        { name: "An attack", ability: ["str", "dex"], proficient: true, tries: 1 },
      ],
    },
    {
      kind: "extended",
      dc: 30,
      maxChecks: 3,
      skills: [{ skill: "perception", dc: 12, aid: true }],
    },
  ]);

  await button(row(page, "The oath"), "Religion").click();
  const remove = page.getByRole("menuitem", { name: "Remove" });
  await expect(remove).toHaveAccessibleDescription("The rule that reveals it loses that part.");
  await remove.click();
  expect(await exported(page)).not.toMatch(/oath|reward/);
});

test("a stage is written with the keyboard alone", async ({ page }) => {
  await openLibrary(page);
  await button(page, "New challenge").press("Enter");
  const focused = page.locator(":focus");
  /** Presses a key until the control of this name has the focus. */
  async function reach(key: string, name: string) {
    await expect(async () => {
      // A menu moves the focus in a timer, so the last key may not have taken effect yet.
      await page.evaluate(() => new Promise((done) => setTimeout(done)));
      const label = await focused.evaluate((it) => it.ariaLabel ?? it.textContent);
      if (label !== name) await page.keyboard.press(key);
      expect(label).toBe(name);
    }).toPass({ intervals: [0] });
  }
  async function open(menu: string, ...items: string[]) {
    await reach("Tab", menu);
    await page.keyboard.press("Enter");
    for (const item of items) {
      await reach("ArrowDown", item);
      await page.keyboard.press("Enter");
    }
  }

  await page.keyboard.type("Keys\nThe gate\nIron bars.");
  await reach("Tab", "DC");
  await page.keyboard.type("14");
  await open("Add skills", "Arcana");
  await page.keyboard.press("Escape");
  await expect(button(page, "Add skills")).toBeFocused();
  await open("Add a rule", "When a check fails", "Every DC rises");
  await expect(field(page, "Change to every DC")).toBeFocused();
  await page.keyboard.type("3");
  await open("Add an ending", "If they win");
  await expect(field(page, "Line")).toBeFocused();
  await page.keyboard.type("It swings open.");
  expect(await stagesOf(page)).toEqual([
    {
      kind: "test",
      title: "The gate",
      scene: "Iron bars.",
      dc: 14,
      skills: ["arcana"],
      cost: { adds: { dc: 3 } },
      outcomes: { success: "It swings open." },
    },
  ]);
});

test("P8, M10: an extended check has endings, and one that needs a meter goes with it", async ({
  page,
}) => {
  await openLibrary(page);
  await newChallenge(page, "The lock");
  await fill(page, { Kind: "Extended check" });
  await pick(page, "Add a meter", "A plain meter");
  await pick(page, "Add an ending", "If Meter is high");
  await pick(page, "Add an ending", "A success at a cost");
  expect(await reading(section(page, "How it ends"))).toMatch(
    /Meter at 3 or more.*If they lose ?At a cost/,
  );
  await pick(page, "More for Meter", "Remove");
  expect((await stagesOf(page))[0].endings).toEqual([{ won: false, partial: true }]);
});

test("a field keeps the focus when it changes the sentence that it is in", async ({ page }) => {
  await openLibrary(page);
  await newChallenge(page, "Gifts");
  await writeSkills(page, { History: { parts: ["Help"] } });
  await field(page, "A pass gives").press("ArrowDown");
  expect(await reading(row(page, "History"))).toContain("A pass gives advantage");
  await expect(field(page, "A pass gives")).toBeFocused();
});

test("the page prints with its secrets, and a handout with none", async ({ page }) => {
  await openLibrary(page);
  const challenge = {
    title: "Paper",
    meters: [
      { name: "Alarm", size: 4, marks: [{ at: 4, line: "SECRET mark" }] },
      { name: "SECRET meter", size: 4, hidden: true },
    ],
    stages: [
      {
        kind: "test",
        scene: "One lamp burns.",
        notes: "SECRET notes",
        dc: 17,
        skills: [
          { skill: "stealth", hint: "Keep low", cost: { line: "SECRET line" } },
          { name: "SECRET entry", skill: "religion", hidden: true },
          { name: "SECRET trap", skill: "arcana", trap: true },
        ],
        obstacles: [{ title: "SECRET obstacle" }],
        endings: [{ text: "SECRET ending" }],
      },
    ],
  };
  await saveDraft(page, challenge);
  await button(page, "Edit Paper").click();
  await page.evaluate(() => {
    window.print = () => void dispatchEvent(new Event("beforeprint"));
  });
  async function printed(item: string) {
    await choose(page, "Print or export", item);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("#__next")).toBeHidden();
    const paper = page.locator("body > :visible");
    await expect(paper).toContainText(/What works|What you might try/);
    // A copy that loses its width still has every word, one letter to a line.
    expect((await paper.boundingBox())?.height).toBeLessThan(1_500);
    const words = await reading(paper);
    await page.emulateMedia({ media: "screen" });
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    return words;
  }

  const handout = await printed("Print a handout");
  expect(handout).toMatch(/One lamp burns\..*Stealth ?Keep low.*Alarm/);
  expect(handout).not.toMatch(/SECRET|17/);
  const whole = await printed("with the secrets");
  for (const secret of JSON.stringify(challenge).match(/SECRET \w+/g) ?? []) {
    expect(whole).toContain(secret);
  }
});
