import type { StageView, TestView, TrackView } from "@rollward/protocol";

/** One more failure loses the test. */
export function onTheBrink({ status, opening, failures, failureLimit }: TestView): boolean {
  return status === "running" && !opening && !!failures && failures + 1 === failureLimit;
}

export function onLastCheck({ checks, closed }: TrackView, maxChecks?: number): boolean {
  return !closed && checks > 0 && checks + 1 === maxChecks;
}

export function isLastChance(stage: StageView): boolean {
  if (stage.kind === "test") return onTheBrink(stage);
  const { status, tracks, maxChecks } = stage;
  return status === "running" && tracks.some((track) => onLastCheck(track, maxChecks));
}
