import { expect } from "@playwright/test";
import { test as base } from "./fixtures";
import { Phone } from "./phone";
import type { ApiSeat, Table, TableSetup } from "./table";

export const MIRA = {
  name: "Mira",
  level: 5,
  abilities: { dex: 18, wis: 14 },
  skills: { stealth: "expertise", "sleight-of-hand": "proficient" },
  tools: { "thieves-tools": "proficient" },
} as const;
export const BRANN = { name: "Brann", level: 5, abilities: { str: 16, dex: 12 } };

export const CHASE: TableSetup["challenge"] = {
  title: "Across the rooftops",
  stages: [
    {
      kind: "test",
      title: "Lose the watch",
      scene: "Whistles shrill in the street below.",
      dc: 12,
    },
    { kind: "test", title: "The last gap" },
  ],
};

interface Game extends Table {
  mira: Phone;
  miraId: string;
  brann: ApiSeat;
}

/** Mira on a small phone over plain http; Brann and the DM through the API. */
export const test = base.extend<{ play: (setup?: TableSetup) => Promise<Game> }>({
  play: ({ newTable, openDevice }, use) =>
    use(async (setup) => {
      const table = await newTable({ party: [MIRA, BRANN], challenge: CHASE, ...setup });
      const [seat, brann] = table.players as [ApiSeat, ApiSeat];
      const mira = new Phone(await openDevice("smallPhone", await seat.link()));
      await expect(mira.cue).toBeVisible();
      return { ...table, mira, miraId: seat.seat, brann };
    }),
});
