/** Runs a command with a throwaway PostgreSQL and Redis, so that the tests which need them run. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { startPostgres, startRedis } from "./services";

// Ctrl-C reaches the command too, and this script must outlive it to clean up.
process.on("SIGINT", () => {});

// Through a shell, because on Windows npm and its commands are batch files.
const line = process.argv.slice(2).map((word) => (/\s/.test(word) ? `"${word}"` : word));

const postgres = await startPostgres(["max_connections=300"]);
try {
  const redis = await startRedis();
  const command = spawn(line.join(" "), {
    shell: true,
    stdio: "inherit",
    env: { ...process.env, TEST_DATABASE_URL: postgres.url, TEST_REDIS_URL: redis.url },
  });
  const [status] = await once(command, "exit").finally(redis.stop);
  process.exitCode = status ?? 1;
} finally {
  await postgres.stop();
}
