import { Phone } from "../../e2e/support/phone";
import type { Table } from "../../e2e/support/table";
import { chooseLanguage } from "../../e2e/support/test-language";
import {
  CHALLENGE,
  CHECKS_IN_A_CHALLENGE,
  DOOR,
  GAME,
  LIVE_DOOR,
  type Measure,
  newTable,
  onSlowPhone,
  sample,
} from "./rig";
import type { Sight } from "./screen";

const PAST_CHECKS = 5_000;

/** A first visit by the table's link and by a personal one, then a second visit. */
export const load: Measure = (rig) =>
  sample(5, async () => {
    const table = await newTable(rig);
    const joining = await onSlowPhone(rig, async (screen) => {
      const phone = new Phone(screen.page);
      const door = await screen.load(`/r/${table.code}`, DOOR);
      await phone.join("Pip");
      await phone.declare({ skill: "Stealth" });
      await phone.verified();
      const scripts = await phone.scripts();
      const lasting = scripts.filter(({ gzipped, lasting }) => gzipped && lasting);
      return {
        "door, first visit, ms": door,
        "scripts to join and roll, KB": scripts.reduce((sum, { bytes }) => sum + bytes, 0) / 1_000,
        "scripts not gzipped and cached for a year": scripts.length - lasting.length,
      };
    });
    const live = await onSlowPhone(rig, (screen) => screen.load(`/r/${table.code}`, LIVE_DOOR));
    const link = await table.seat("Mira").link();
    return onSlowPhone(rig, async (screen) => ({
      ...joining,
      "door with its script running, first visit, ms": live,
      "game, first visit, ms": await screen.load(link, GAME),
      "game, second visit, ms": await screen.load(`/r/${table.code}`, GAME),
    }));
  });

/** The same first visits on a German phone, which also fetches its messages. */
export const german: Measure = (rig) =>
  sample(5, async () => {
    const table = await newTable(rig);
    const visit = (path: string, sight: Sight): Promise<number> =>
      onSlowPhone(rig, async (screen) => {
        await chooseLanguage(screen.page, "de");
        return screen.load(path, sight);
      });
    return {
      "door, first visit, ms": await visit(`/r/${table.code}`, DOOR),
      "game, first visit, ms": await visit(await table.seat("Mira").link(), GAME),
    };
  });

/** The server is restarted before each pair, so it reads both rooms from the database. */
export const history: Measure = async (rig) => {
  const [warmUp, young, old] = [await newTable(rig), await newTable(rig), await newTable(rig)];
  await playChecks(old, PAST_CHECKS);
  return onSlowPhone(rig, async (screen) => {
    for (const table of [young, old]) await screen.load(await table.seat("Mira").link(), GAME);
    return sample(5, async () => {
      await rig.server.restart();
      await screen.load(await warmUp.seat("Mira").link(), GAME);
      return {
        "new room, ms": await screen.load(`/r/${young.code}`, GAME),
        "room with 5,000 checks, ms": await screen.load(`/r/${old.code}`, GAME),
      };
    });
  });
};

async function playChecks({ dm, players }: Table, checks: number): Promise<void> {
  for (let played = 1; played <= checks; played++) {
    const intent = `I keep low and cross to the next wall, for the ${played}th time.`;
    await players[played % players.length]?.send({
      type: "check.declare",
      skill: "stealth",
      intent,
    });
    if (played % CHECKS_IN_A_CHALLENGE === 0) {
      await dm.send({ type: "challenge.start", challenge: CHALLENGE });
    }
  }
}
