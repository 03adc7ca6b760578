import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../src/store/open-store";
import { startRollward } from "./support/command";
import { smallTable } from "./support/small-table";
import { DATABASES, emptyDatabase } from "./support/stores";

// `npm run test:crashes` runs the full size.
const KILLS = process.env.MODE === "full" ? 100 : 3;
const TABLES = 10;
const CHECKS_PER_STAGE = 20;

/** A table that sends its next command until it is answered, and notes every answer. */
async function persistentTable(url: string) {
  const table = await smallTable(url);
  const acknowledged: { commandId: string; seq: number }[] = [];
  async function step(at: string) {
    const commandId = `step ${acknowledged.length}`;
    const seq = await (acknowledged.length % CHECKS_PER_STAGE
      ? table.check(at, commandId)
      : table.start(at, CHECKS_PER_STAGE, commandId));
    acknowledged.push({ commandId, seq });
  }
  await step(url);
  const isAhead = async (at: string) => (await table.view(at)).seq !== acknowledged.at(-1)?.seq;
  return { code: table.code, acknowledged, step, isAhead };
}

function untilDisconnected(error: unknown) {
  if (!(error instanceof TypeError)) throw error;
}

test.each(DATABASES)(
  `after ${KILLS} kill -9s under load on %s, every acknowledged command is there once`,
  { timeout: KILLS * 60_000 },
  async (kind) => {
    const database = await emptyDatabase(kind);
    const start = () => startRollward({ ...database.env, RATE_LIMITS: "off" });
    let server = await start();
    onTestFinished(() => server.stop().then(database.remove));
    const tables = await Promise.all(
      Array.from({ length: TABLES }, () => persistentTable(server.url)),
    );
    let unanswered = 0;

    for (let kill = 0; kill < KILLS; kill++) {
      const { url } = server;
      await Promise.all(tables.map((table) => table.step(url)));
      const load = tables.map(async (table) => {
        for (;;) await table.step(url);
      });
      const killed = sleep(50 + ((kill * 137) % 400)).then(() => server.stop("SIGKILL"));
      await Promise.all([killed, ...load.map((loop) => loop.catch(untilDisconnected))]);
      server = await start();
      for (const table of tables) if (await table.isAhead(server.url)) unanswered += 1;
    }
    await Promise.all(tables.map((table) => table.step(server.url)));
    await server.stop();

    const store = await openStore(database);
    onTestFinished(store.close);
    for (const roomId of (await store.contents()).roomIds) {
      const room = await store.copyRoom(roomId);
      const table = tables.find(({ code }) => room?.codes.includes(code));
      // The first three rows opened the room, seated the player and set the pace.
      const played = (await store.readRows(roomId, { after: 3 })).map(({ commandId, seq }) => ({
        commandId,
        seq,
      }));
      expect(played).toEqual(table?.acknowledged ?? "a known table");
    }
    expect((await store.contents()).roomIds).toHaveLength(TABLES);
    const total = tables.reduce((sum, table) => sum + table.acknowledged.length, 0);
    console.log(`${kind}: ${KILLS} kills, ${total} commands, ${unanswered} committed unanswered`);
  },
);
