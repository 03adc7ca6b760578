/** `migration.ts NAME` writes what the schema has gained as a migration; `--check` fails on any. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { setLowMemoryFlags } from "../apps/api/src/cli/v8-flags";
import { MIGRATIONS_DIRECTORY } from "../apps/api/src/package-files";
import { readMigrations } from "../apps/api/src/store/migrate";

const SCHEMA = "prisma/schema.prisma";

/** Prisma's schema engine as WebAssembly, which unlike its binary comes from the registry. */
async function loadEngine(): Promise<typeof import("@prisma/schema-engine-wasm").SchemaEngine> {
  const entry = import.meta.resolve("@prisma/schema-engine-wasm");
  const bytes = readFileSync(new URL("schema_engine_bg.wasm", entry));
  const { instance } = await WebAssembly.instantiate(bytes, { "./schema_engine_bg.js": bindings });
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return bindings.SchemaEngine;
}

/** The SQL that takes a database from the last migration to the schema, if they differ. */
async function missingSql(): Promise<string | null> {
  const content = readFileSync(SCHEMA, "utf8");
  const scratch = new PGlite();
  const engine = await (await loadEngine()).new(
    { datamodels: [[SCHEMA, content]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(scratch)),
  );
  const { exitCode, stdout } = await engine.diff({
    from: {
      tag: "migrations",
      baseDir: MIGRATIONS_DIRECTORY,
      lockfile: { path: "migration_lock.toml", content: 'provider = "postgresql"' },
      shadowDbInitScript: "",
      migrationDirectories: readMigrations().map(({ name, sql }) => ({
        path: name,
        migrationFile: { path: "migration.sql", content: { tag: "ok", value: sql } },
      })),
    },
    to: { tag: "schemaDatamodel", files: [{ path: SCHEMA, content }] },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  await scratch.close();
  return exitCode === 0 ? null : stdout;
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const [name = ""] = process.argv.slice(2);
if (!/^(--check|\w+)$/.test(name)) fail("Name the migration: npm run migration add_room_theme");

setLowMemoryFlags();
const sql = await missingSql();
if (sql === null) {
  console.log("The migrations match the schema.");
} else if (name === "--check") {
  fail(`The schema has changes that no migration makes. Run "npm run migration NAME".\n\n${sql}`);
} else {
  const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  const directory = join(MIGRATIONS_DIRECTORY, `${stamp}_${name}`);
  mkdirSync(directory);
  writeFileSync(join(directory, "migration.sql"), `${sql.trim()}\n`);
  console.log(`Wrote ${directory}`);
}
