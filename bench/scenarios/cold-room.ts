import type { RoomView } from "@rollward/protocol";
import { freePort } from "../../scripts/services";
import { type RollwardTable, rollward } from "../contenders/rollward";
import { get } from "../contenders/rollward-api";
import { type Figures, medians, round, timed } from "../support/figures";
import type { Scenario } from "./scenario";

/** One short of a snapshot, which is the slowest a room can be to open. */
const COMMANDS = 50_249;
const SHORT_LOG = 1_000;

/** Plays on until the log has `seq` rows, and says what a check cost each player in bytes. */
async function playTo(table: RollwardTable, seq: number): Promise<number> {
  const bytes = table.playerBytes();
  let checks = 0;
  while ((table.dm.view?.seq ?? 0) < seq) {
    const preparing = table.prepare();
    if (!preparing) checks++;
    await (preparing ?? table.check());
  }
  return round((table.playerBytes() - bytes) / checks);
}

/** One very long log: what its last checks cost a phone, and how long it takes to open. */
export const coldRoom: Scenario = ({ postgres, runs, scale, nodeFlags }) =>
  postgres.withDatabase(async (url) => {
    const launch = { port: await freePort(), env: { DATABASE_URL: url }, nodeFlags };
    let server = await rollward.start(launch);
    const [long, short] = [await rollward.openTable(server), await rollward.openTable(server)];
    const commands = Math.round(COMMANDS * scale);
    await playTo(short, 10);
    const firstBytes = await playTo(long, SHORT_LOG);
    await playTo(long, commands - SHORT_LOG);
    const lastBytes = await playTo(long, commands);
    long.close();
    short.close();

    const openings: Figures[] = [];
    while (openings.length < runs) {
      await server.stop();
      server = await rollward.start(launch);
      // A new process's first request pays for starting up, whichever room it asks for.
      const firstRequestMs = await timed(() => get(short.key));
      openings.push({ firstRequestMs, openMs: await timed(() => get<RoomView>(long.key)) });
    }
    await server.stop();

    const figures = {
      coldRoom: { commands: long.dm.view?.seq, firstBytes, lastBytes, ...medians(openings) },
    };
    console.table(figures);
    return figures;
  });
