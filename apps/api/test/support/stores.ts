import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { openStore } from "../../src/store/open-store";
import type { NewRow, Store } from "../../src/store/store";

export type DatabaseKind = "embedded" | "postgres";

const serverUrl = process.env.TEST_DATABASE_URL;

/** The databases at hand, for `describe.each`. */
export const DATABASES: DatabaseKind[] = serverUrl ? ["embedded", "postgres"] : ["embedded"];

/** PostgreSQL where there is one, since it starts much sooner. */
const QUICKEST: DatabaseKind = serverUrl ? "postgres" : "embedded";

async function administer(sql: string) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** An empty place for a store: pass it to `openStore`, or its `env` to the `rollward` command. */
export async function emptyDatabase(kind = QUICKEST) {
  const dataDir = mkdtempSync(join(tmpdir(), "rollward-test-"));
  const name = `rollward_${randomUUID().replaceAll("-", "")}`;
  const databaseUrl = kind === "postgres" ? new URL(`/${name}`, serverUrl).href : undefined;
  if (databaseUrl) await administer(`CREATE DATABASE ${name}`);
  return {
    dataDir,
    databaseUrl,
    env: { DATA_DIR: dataDir, DATABASE_URL: databaseUrl ?? "" },
    async remove() {
      if (databaseUrl) await administer(`DROP DATABASE ${name} WITH (FORCE)`);
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

/** A store on an empty database, which `close` also removes. */
export async function openTestStore(kind = QUICKEST) {
  const database = await emptyDatabase(kind);
  const store = await openStore(database);
  return { ...store, close: () => store.close().finally(database.remove) };
}

/** The newest seq, or null if the room has no rows or is gone. */
export async function headSeq(store: Store, roomId: number) {
  const [head] = await store.readRows(roomId, { newestFirst: true, limit: 1 });
  return head?.seq ?? null;
}

export function row(roomId: number, seq: number, changes: Partial<NewRow> = {}): NewRow {
  const events = `[{"n":${seq}}]`;
  const commandId = `command ${seq}`;
  return { roomId, seq, seat: "dm", commandId, format: 1, events, archives: false, ...changes };
}
