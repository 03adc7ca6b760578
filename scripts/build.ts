/** Builds whatever has changed, and is silent if nothing has. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { NO_TELEMETRY } from "./shell";

const STEPS: Record<string, string> = { api: "the server", web: "the pages" };

const turbo = spawn("turbo run build --log-order=stream --no-color 2>&1", {
  shell: true,
  env: { ...process.env, ...NO_TELEMETRY },
});
const closed = once(turbo, "close");
const output: string[] = [];
for await (const line of createInterface({ input: turbo.stdout })) {
  output.push(line);
  const app = /^@rollward\/(\w+):build: cache miss/.exec(line)?.[1];
  // Not on stdout, which `npm pack` keeps for the name of its tarball.
  if (app) console.error(`Building ${STEPS[app]}…`);
}
const [status] = await closed;
if (status !== 0) {
  console.error(output.join("\n"));
  process.exit(1);
}
