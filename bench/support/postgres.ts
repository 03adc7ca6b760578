import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import pg from "pg";
import { startPostgres } from "../../scripts/services";
import { cpuMicroseconds, parentOf } from "./processes";

export interface Postgres {
  cpuMicroseconds(): number;
  /** Lends an empty database, and drops it afterwards. */
  withDatabase<Result>(work: (url: string) => Promise<Result>): Promise<Result>;
  stop(): Promise<void>;
}

export async function queryNumber(url: string, sql: string): Promise<number> {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query({ text: sql, rowMode: "array" }).finally(() => client.end());
  return Number(rows[0]?.[0]);
}

/** The PostgreSQL at `DATABASE_URL`, or a new one. Its CPU is counted, so it must be local. */
export async function openPostgres(): Promise<Postgres> {
  const own = process.env.DATABASE_URL ? undefined : await startPostgres();
  const url = own?.url ?? process.env.DATABASE_URL ?? "";
  const admin = new pg.Client(url);
  await admin.connect();
  const { rows } = await admin.query(`
    SELECT pg_backend_pid() AS pid,
      current_setting('fsync') = 'on' AND current_setting('synchronous_commit') <> 'off' AS durable`);
  const { pid, durable } = rows[0];
  if (!durable) throw new Error("The benchmark needs fsync and synchronous_commit on.");
  if (!isPostgres(pid))
    throw new Error("PostgreSQL must run on this machine, outside a container.");

  return {
    cpuMicroseconds: () => cpuMicroseconds(parentOf(pid)),
    async withDatabase(work) {
      const name = `bench_${randomUUID().replaceAll("-", "")}`;
      await admin.query(`CREATE DATABASE ${name}`);
      try {
        return await work(new URL(`/${name}`, url).href);
      } finally {
        await admin.query(`DROP DATABASE ${name} WITH (FORCE)`);
      }
    },
    async stop() {
      await admin.end();
      await own?.stop();
    },
  };
}

function isPostgres(pid: number): boolean {
  try {
    return readFileSync(`/proc/${pid}/comm`, "utf8").startsWith("post");
  } catch {
    return false;
  }
}
