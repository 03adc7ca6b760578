import { join } from "node:path";

/** PostgreSQL's own files lie one level down, apart from the lock. */
export const databaseDirectory = (dataDir: string): string => join(dataDir, "database");
