/** Runs a command with a throwaway PostgreSQL and Redis, so that the tests which need them run. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { startPostgres, startRedis } from "./services";

const [postgres, redis] = await Promise.all([startPostgres(["max_connections=300"]), startRedis()]);
const command = spawn(process.argv.slice(2).join(" "), {
  shell: true,
  stdio: "inherit",
  env: { ...process.env, TEST_DATABASE_URL: postgres.url, TEST_REDIS_URL: redis.url },
});
const [status] = await once(command, "exit");
await Promise.all([postgres.stop(), redis.stop()]);
process.exit(status ?? 1);
