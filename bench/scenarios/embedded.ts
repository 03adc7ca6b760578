import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "../../scripts/services";
import { rollward } from "../contenders/rollward";
import { openTables, play } from "../support/driver";
import { type Figures, medians, quantile } from "../support/figures";
import type { Plan, Scenario } from "./scenario";

const ROOMS = 200;
const STEADY_RATE = 1_000;
const CHECKS = { warmUp: 12_000, steady: 8_000, saturated: 20_000 };
const LAG_PROBE = new URL("../support/lag-probe.js", import.meta.url);

async function measure({ scale, nodeFlags }: Plan, dataDir: string): Promise<Figures> {
  const server = await rollward.start({
    port: await freePort(),
    env: { DATA_DIR: dataDir, DATABASE_URL: "" },
    nodeFlags: [...nodeFlags, "--import", LAG_PROBE.href],
  });
  async function longestStall(): Promise<number> {
    server.child.send("stall");
    return (await once(server.child, "message"))[0];
  }

  const tables = await openTables(rollward, server, ROOMS);
  await play(tables, { checks: CHECKS.warmUp * scale });
  await longestStall();
  const steady = await play(tables, { checks: CHECKS.steady * scale, rate: STEADY_RATE });
  const steadyStallMs = await longestStall();
  const { perSecond } = await play(tables, { checks: CHECKS.saturated * scale });
  const saturatedStallMs = await longestStall();
  for (const table of tables) table.close();
  await server.stop();
  return {
    perSecond,
    saturatedStallMs,
    steadyStallMs,
    steadyP99Ms: quantile(steady.latencies, 0.99),
  };
}

/** The default database: first at 1,000 checks a second, then as fast as it goes. */
export const embedded: Scenario = async (plan) => {
  const runs: Figures[] = [];
  while (runs.length < plan.runs) {
    const dataDir = mkdtempSync(join(tmpdir(), "rollward-bench-"));
    runs.push(await measure(plan, dataDir).finally(() => rmSync(dataDir, { recursive: true })));
  }
  const figures = { embedded: medians(runs) };
  console.table(figures);
  return figures;
};
