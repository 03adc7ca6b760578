import { spawnSync } from "node:child_process";

export const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: "1", TURBO_TELEMETRY_DISABLED: "1" };

/** Runs a command line that every platform's shell understands. Its failure is this script's. */
export function run(command: string, env: NodeJS.ProcessEnv = {}): void {
  console.log(`\n> ${command}`);
  const { status } = spawnSync(command, {
    shell: true,
    stdio: "inherit",
    env: { ...process.env, ...NO_TELEMETRY, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}
