import { advanceTrack, type ExtendedSetup, type Track } from "../extended-check";
import type { Gain } from "./chances";

/** How many entries `within` has (O2). */
export const WITHIN_CHECKS = 20;
/** A track with no deadline is followed this far to find its length. */
const HORIZON = 200;
/** Games less likely than this cannot move any figure that a double holds beside 1. */
const NEGLIGIBLE = 1e-18;

export interface TrackOdds {
  success: number;
  within: number[];
  /** Absent if the track has no deadline and may well take more than 200 checks. */
  expectedChecks?: number;
}

export function settledTrack(won: boolean): TrackOdds {
  const success = Number(won);
  return { success, within: Array(WITHIN_CHECKS).fill(success), expectedChecks: 0 };
}

/** Follows every way that a running track can go, a check at a time. */
export function trackOdds(
  start: Omit<Track, "status">,
  plan: ExtendedSetup,
  nextRoll: () => readonly Gain[],
): TrackOdds {
  const { dc, maxChecks, firstFumble } = plan;
  const setup = { dc, maxChecks, firstFumble };
  const horizon = maxChecks ?? HORIZON;
  let byProgress = new Float64Array(dc).fill(1, start.progress, start.progress + 1);
  let running = 1;
  let won = 0;
  let expectedChecks = 0;
  const within: number[] = [];

  while (running > 0 && within.length < horizon) {
    const gains = nextRoll();
    const checks = start.checks + within.length;
    const next = new Float64Array(dc);
    expectedChecks += running;
    for (let progress = 0; progress < dc; progress++) {
      const games = byProgress[progress] ?? 0;
      if (games < NEGLIGIBLE) continue;
      for (const { gain, chance } of gains) {
        const after = advanceTrack({ progress, checks, status: "running" }, gain, setup);
        if (after.status === "won") won += games * chance;
        if (after.status === "running") {
          next[after.progress] = (next[after.progress] ?? 0) + games * chance;
        }
      }
    }
    byProgress = next;
    running = next.reduce((sum, games) => sum + games, 0);
    within.push(Math.min(1, won));
  }

  return {
    // A natural 20 always gains, so without a deadline whatever still runs finishes in the end.
    success: Math.min(1, won + running),
    within: Array.from({ length: WITHIN_CHECKS }, (_, index) => within[index] ?? Math.min(1, won)),
    expectedChecks: running < 1e-12 ? expectedChecks : undefined,
  };
}
