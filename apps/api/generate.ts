import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";

const prisma = createRequire(import.meta.url).resolve("prisma/build/index.js");

// Every Prisma command first downloads the schema engine, which generating never uses. Naming any
// file as that engine skips the download, and is safe for this command alone.
execFileSync(
  process.execPath,
  [prisma, "generate", "--no-hints", "--schema", "../../prisma/schema.prisma"],
  {
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" },
    stdio: "inherit",
  },
);
