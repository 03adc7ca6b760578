import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { CommitConnection } from "./commit-connection";
import { createStore, type OpenStore } from "./create-store";
import type { Database } from "./database";
import { ExplainedError } from "./explained-error";
import { PrismaClient } from "./generated/client";

const CONNECT_TIMEOUT_MS = 3_000;
const QUERY_TIMEOUT_MS = 5_000;

// A broken connection also fails the query that was using it, and the next query opens another.
const ignore = (): void => {};

function connect(connectionString: string): Database {
  const config = { connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true };
  const pool = new pg.Pool({ ...config, query_timeout: QUERY_TIMEOUT_MS, min: 2 });
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  const commits = new CommitConnection({ ...config, query_timeout: QUERY_TIMEOUT_MS });
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool) });
  return {
    prisma,
    prepare: (name, text) => async (values) => (await pool.query({ name, text, values })).rows,
    prepareCommit: (name, text) => (values) => commits.query({ name, text, values }),
    // On a connection of its own, since a migration may take longer than any query should.
    async transaction(work) {
      const client = new pg.Client(config).on("error", ignore);
      try {
        await client.connect();
        await client.query("BEGIN");
        await work({
          query: async (sql, values) => (await client.query(sql, values)).rows,
          script: (sql) => client.query(sql),
        });
        await client.query("COMMIT");
      } finally {
        await client.end();
      }
    },
    async close() {
      await prisma.$disconnect();
      await Promise.all([pool.end(), commits.close()]);
    },
  };
}

export async function openPostgresStore(databaseUrl: string): Promise<OpenStore> {
  try {
    return await createStore(connect(databaseUrl));
  } catch (error) {
    if (error instanceof ExplainedError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    const { host } = new URL(databaseUrl);
    throw new ExplainedError(
      `Cannot use the database at ${host} (${message || code}): check that PostgreSQL is running and that DATABASE_URL is right.`,
    );
  }
}
