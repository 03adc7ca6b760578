import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import type { Launch, Running } from "./processes";
import { SOCKETS } from "./workload";

/** One room with its six sockets. */
export interface Table {
  /** Whatever must happen before the next check can. It counts as cost, but not as latency. */
  prepare?(): Promise<void> | undefined;
  /** Settles once all six sockets have the check. */
  check(): Promise<void>;
  close(): void;
}

export interface Contender<Seated extends Table = Table> {
  name: string;
  start(launch: Launch): Promise<Running>;
  openTable(server: Running): Promise<Seated>;
  /** SQL that counts the checks in its database. Absent if it keeps none. */
  countChecks?: string;
}

/** Waits for all of a table's sockets to hear of one thing. */
export class Everyone {
  #missing = 0;
  #resolve: (() => void) | undefined;

  hears(send: () => void, sockets = SOCKETS): Promise<void> {
    return new Promise((resolve) => {
      this.#missing = sockets;
      this.#resolve = resolve;
      send();
    });
  }

  readonly heard = (): void => {
    if (--this.#missing === 0) this.#resolve?.();
  };
}

/** Setting up is not measured, and goes at a pace that every contender can take. */
export const fewAtOnce = pLimit(20);

export function openTables<Seated extends Table>(
  contender: Contender<Seated>,
  server: Running,
  count: number,
): Promise<Seated[]> {
  return fewAtOnce.map(Array(count), () => contender.openTable(server));
}

export interface Load {
  checks: number;
  /** Checks a second over all tables. Without it, each table goes as fast as it is answered. */
  rate?: number;
}

export interface Played {
  checks: number;
  perSecond: number;
  /** Milliseconds from each submit to its last receiver. */
  latencies: number[];
}

export async function play(tables: Table[], { checks, rate }: Load): Promise<Played> {
  await fewAtOnce.map(tables, (table) => table.prepare?.());
  const start = performance.now();
  const latencies: number[] = [];

  async function playAt(table: Table, index: number): Promise<void> {
    for (let nth = index; nth < checks; nth += tables.length) {
      const now = performance.now();
      const due = rate ? start + (nth / rate) * 1_000 : now;
      if (due > now) await setTimeout(due - now);
      // A table that has fallen behind its schedule is charged for the wait too.
      const sent = due < now ? due : performance.now();
      await table.check();
      latencies.push(performance.now() - sent);
      await table.prepare?.();
    }
  }

  await Promise.all(tables.map(playAt));
  const seconds = (performance.now() - start) / 1_000;
  return { checks: latencies.length, perSecond: latencies.length / seconds, latencies };
}
