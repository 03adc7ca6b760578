import type { Status } from "./skill-test";

export interface ExtendedSetup {
  dc: number;
  tracks?: "shared" | "each";
  maxChecks?: number;
  /** What a natural 1 on the first roll does (X6, X8). */
  firstFumble?: "fail" | "setback";
  secondsPerCheck?: number;
}

export interface Track {
  progress: number;
  checks: number;
  status: Status;
}

export const NEW_TRACK: Track = { progress: 0, checks: 0, status: "running" };

/** X9. */
export const SECONDS_PER_CHECK = 6;
/** X7. */
export const HELPER_MINIMUM = 1;
const NATURAL_SWING = 5;

const LABELS = [
  [10, 19, "very easy"],
  [20, 29, "easy"],
  [30, 39, "moderate"],
  [40, 49, "hard"],
  [50, 59, "very hard"],
  [60, 64, "extraordinary"],
] as const;

/** X1. A DC off the scale has no label. */
export function extendedLabel(dc: number): string | undefined {
  return LABELS.find(([from, to]) => dc >= from && dc <= to)?.[2];
}

/** X2: the least modifier for which `dc ≤ 2 × (15 + modifier)`. */
export function competentModifier(dc: number): number {
  return Math.ceil(dc / 2) - 15;
}

/** X3, X4 and X5. */
export function progressGain(total: number, natural: 1 | 20 | undefined): number {
  if (natural === 1) return -NATURAL_SWING;
  return Math.max(0, total) + (natural === 20 ? NATURAL_SWING : 0);
}

/** A track after one more check. Only a natural 1 has a negative gain. */
export function advanceTrack(track: Track, gain: number, setup: ExtendedSetup): Track {
  const progress = Math.max(0, track.progress + gain);
  const checks = track.checks + 1;
  const fumbled = gain < 0 && track.checks === 0 && setup.firstFumble !== "setback";
  return { progress, checks, status: fumbled ? "lost" : trackStatus({ progress, checks }, setup) };
}

/** X1 and X9. */
export function trackStatus(
  { progress, checks }: Omit<Track, "status">,
  { dc, maxChecks }: ExtendedSetup,
): Status {
  if (progress >= dc) return "won";
  return maxChecks !== undefined && checks >= maxChecks ? "lost" : "running";
}

/** X8: the stage runs until every track has ended, and is won if all were. */
export function statusOfTracks(tracks: readonly Pick<Track, "status">[]): Status {
  if (tracks.length === 0 || tracks.some(({ status }) => status === "running")) return "running";
  return tracks.every(({ status }) => status === "won") ? "won" : "lost";
}
