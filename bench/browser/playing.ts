import { Phone } from "../../e2e/support/phone";
import { CHALLENGE, GAME, type Measure, newTable, onSlowPhone, type Samples, sample } from "./rig";
import { Screen } from "./screen";

/** Long enough for a die to settle and a natural 20's banner to leave. */
const BETWEEN_ROLLS_MS = 3_000;

/** The first of each tap is counted too, since that is the one that finds cold code. */
export const tap: Measure = async (rig) => {
  const samples = {};
  for (const cpuSlowdown of [1, 4]) {
    const link = await (await newTable(rig)).seat("Mira").link();
    const row = (control: string): string => `tap on ${control}, CPU ${cpuSlowdown}× slower, ms`;
    const taps = async (screen: Screen): Promise<Samples> => {
      const phone = new Phone(screen.page);
      await screen.load(link, GAME);
      await phone.seesOffline("Brann");
      return sample(5, async () => {
        const menu = await screen.answer(phone.button("Menu"), ["dialog[open], [aria-busy]"]);
        await phone.button("Close").tap();
        const skill = await screen.answer(phone.chip("Stealth"), [
          "[aria-pressed=true]",
          "Stealth",
        ]);
        const roll = await screen.answer(phone.button("Roll"), ["[aria-busy]"]);
        await screen.page.waitForTimeout(BETWEEN_ROLLS_MS);
        return { [row("the menu")]: menu, [row("a skill")]: skill, [row("Roll")]: roll };
      });
    };
    Object.assign(samples, await onSlowPhone(rig, taps, cpuSlowdown));
  }
  return samples;
};

/** One watcher at a time: at a real table the screens do not share a processor. */
export const roll: Measure = async (rig) => {
  const { browser, server } = rig;
  const table = await newTable(rig);
  const roller = await Screen.open(browser, { origin: server.lanUrl });
  await roller.load(await table.seat("Mira").link(), GAME);
  const phone = new Phone(roller.page);
  const watchers = [
    { name: "another phone", size: "phone", link: await table.seat("Brann").link() },
    { name: "the dashboard", size: "laptop", link: await table.dm.link() },
    { name: "the display", size: "tv", link: await table.displayLink() },
  ] as const;

  const samples = {};
  for (const { name, size, link } of watchers) {
    await table.dm.send({ type: "challenge.start", challenge: CHALLENGE });
    const watcher = await Screen.open(browser, { origin: server.lanUrl, size });
    await watcher.load(link, ["[aria-label='Turn order']"]);
    const rolls = await sample(7, async () => {
      await phone.pick("Stealth");
      await roller.page.waitForTimeout(BETWEEN_ROLLS_MS);
      await watcher.watch(["svg[aria-label^=d20][style*=translate]"]);
      const tappedAt = await roller.tap(phone.button("Roll"));
      return { [`tap to a tumbling die on ${name}, ms`]: (await watcher.shownAt()) - tappedAt };
    });
    Object.assign(samples, rolls);
    await watcher.close();
  }
  await roller.close();
  return samples;
};

/** The worst way to wake: the socket looks open, but nothing will ever come through it. */
export const wake: Measure = async (rig) => {
  const table = await newTable(rig);
  return onSlowPhone(rig, async (screen, link) => {
    await screen.load(await table.seat("Mira").link(), GAME);
    await new Phone(screen.page).seesOffline("Brann");
    return sample(9, async (night) => {
      await screen.page.waitForTimeout(1_000);
      link.strand();
      const text = `Night ${night} passes.`;
      await table.dm.send({ type: "narration.send", text });
      await screen.watch(["main", text]);
      const wokenAt = await screen.page.evaluate<number>(
        "document.dispatchEvent(new Event('visibilitychange')), probe.clock()",
      );
      return { "waking to being current, ms": (await screen.shownAt()) - wokenAt };
    });
  });
};
