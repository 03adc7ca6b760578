import type { PrismaClient } from "./generated/client";

export type Query = <Row>(sql: string, values?: unknown[]) => Promise<Row[]>;

export type Prepare = <Row>(name: string, sql: string) => (values: unknown[]) => Promise<Row[]>;

/** A transaction in plain SQL, for migrations. */
export interface Transaction {
  query: Query;
  /** Runs several statements. */
  script(sql: string): Promise<unknown>;
}

/** What the store needs of PostgreSQL or of PGlite. */
export interface Database {
  prisma: PrismaClient;
  /** Makes a statement that is parsed and planned once, where the driver can. */
  prepare: Prepare;
  /** The same for a statement that commits log rows. Await each before running the next. */
  prepareCommit: Prepare;
  transaction(work: (transaction: Transaction) => Promise<void>): Promise<void>;
  close(): Promise<void>;
}
