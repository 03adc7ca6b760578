import type { Browser } from "@playwright/test";
import { hero } from "../../e2e/support/party";
import type { Server } from "../../e2e/support/server";
import { setUpTable, type Table } from "../../e2e/support/table";
import { type Figures, quantile, round } from "../support/figures";
import { Screen, type Sight } from "./screen";
import { openSlowLink, type SlowLink } from "./slow-link";

export interface Rig {
  browser: Browser;
  server: Server;
}

/** Each row's samples, in the unit that its name ends with. */
export type Samples = Record<string, number[]>;
export type Measure = (rig: Rig) => Promise<Samples>;

/** The first join form to show, which may be the early one, and then React's. */
export const DOOR: Sight = ["main form input"];
export const LIVE_DOOR: Sight = ["#__next main form input"];
export const GAME: Sight = ["main textarea"];

const PARTY = ["Mira", "Brann", "Odile", "Tobbin", "Wren"];

export const CHECKS_IN_A_CHALLENGE = 8;

/** Every check passes. */
export const CHALLENGE = {
  title: "The long road",
  stages: [{ kind: "test" as const, dc: 0, successes: CHECKS_IN_A_CHALLENGE }],
};

export function newTable({ server }: Rig): Promise<Table> {
  return setUpTable(server.url, {
    settings: { pace: "instant", voice: true },
    party: PARTY.map((name) => hero(name, "dex", "stealth", "acrobatics")),
    challenge: CHALLENGE,
  });
}

/** A cheap phone on a poor signal, for the length of one job. */
export async function onSlowPhone<Result>(
  { browser, server }: Rig,
  job: (phone: Screen, link: SlowLink) => Promise<Result>,
  cpuSlowdown = 4,
): Promise<Result> {
  const link = await openSlowLink(server.url);
  const phone = await Screen.open(browser, { origin: link.url, cpuSlowdown });
  try {
    return await job(phone, link);
  } finally {
    await phone.close();
    link.close();
  }
}

export async function sample(
  runs: number,
  run: (nth: number) => Promise<Figures>,
): Promise<Samples> {
  const samples: Samples = {};
  for (let nth = 0; nth < runs; nth++) {
    for (const [name, value] of Object.entries(await run(nth))) {
      samples[name] = [...(samples[name] ?? []), value];
    }
  }
  return samples;
}

export function summarise(values: number[]): Figures {
  const [median, worst] = [round(quantile(values, 0.5)), round(Math.max(...values))];
  return { median, worst, runs: values.length };
}
