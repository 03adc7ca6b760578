import { setTimeout } from "node:timers/promises";
import { freePort } from "../../scripts/services";
import { type RollwardTable, rollward } from "../contenders/rollward";
import { fewAtOnce, openTables, play } from "../support/driver";
import { quantile, round, timed } from "../support/figures";
import { residentMegabytes } from "../support/processes";
import type { Scenario } from "./scenario";

const ROOMS = 2_000;
const SECONDS = { betweenChecks: 5, played: 300, idle: 150 };
const MEMORY_SAMPLES = 10;

function closeAll(tables: RollwardTable[]): void {
  for (const table of tables) table.close();
}

/** 12,000 sockets play for five minutes and leave; then as many sit through a restart. */
export const crowd: Scenario = ({ postgres, scale, nodeFlags }) =>
  postgres.withDatabase(async (url) => {
    const launch = { port: await freePort(), env: { DATABASE_URL: url }, nodeFlags };
    let server = await rollward.start(launch);
    const megabytes = (): number => round(residentMegabytes(server.pid));
    const emptyMb = megabytes();
    const tables = await openTables(rollward, server, ROOMS);

    const seconds = SECONDS.played * scale;
    const playingMb: number[] = [];
    const sampling = setInterval(
      () => playingMb.push(megabytes()),
      (seconds * 1_000) / MEMORY_SAMPLES,
    );
    const rate = ROOMS / SECONDS.betweenChecks;
    const { latencies } = await play(tables, { checks: seconds * rate, rate });
    clearInterval(sampling);

    closeAll(tables);
    await setTimeout(SECONDS.idle * scale * 1_000);
    const idleMb = megabytes();

    // Each phone is heard from when it has its view. The time runs from the signal to stop.
    const allBack = (): Promise<unknown> =>
      Promise.all(tables.map(({ everyone }) => everyone.hears(() => {})));
    await fewAtOnce.map(tables, (table) => table.open());
    const reconnectMs = await timed(async () => {
      const back = allBack();
      await server.stop();
      server = await rollward.start(launch);
      await back;
    });
    await Promise.all(
      tables.map(async (table) => {
        await table.prepare();
        await table.check();
      }),
    );
    closeAll(tables);
    await server.stop();

    const figures = {
      checks: latencies.length,
      medianMs: round(quantile(latencies, 0.5)),
      p99Ms: round(quantile(latencies, 0.99)),
      emptyMb,
      playingMb,
      idleMb,
      reconnectSeconds: round(reconnectMs / 1_000),
    };
    console.log("crowd", figures);
    return { crowd: figures };
  });
