import type { Check, ExtendedStage, ExtendedView } from "@rollward/protocol";
import {
  advanceTrack,
  NEW_TRACK,
  type Status,
  sameApproach,
  statusOfTracks,
  type Track,
  trackStatus,
} from "@rollward/rules";
import type { Attempt, Move, TrackMove } from "../state";

type Workers = ExtendedView["workers"];

export interface TrackStanding extends Track {
  characterId?: string;
  halted?: "interrupted" | "left";
  /** Every check made on it, those of failed attempts too. */
  checksSpent: number;
  workers: Workers;
}

export interface ExtendedStanding {
  status: Status;
  tracks: TrackStanding[];
}

/** Where an extended check stands (X8), derived from its moves. */
export function extendedStanding(
  plan: ExtendedStage,
  attempt: Attempt,
  party: string[],
): ExtendedStanding {
  if (plan.tracks !== "each") return standingOf([followTrack(plan, attempt.moves)]);

  const trackOf = (characterId: string): TrackStanding => ({
    ...followTrack(
      plan,
      attempt.moves.filter((move) => ownerOf(move) === characterId),
    ),
    characterId,
  });
  const atLastMove = standingOf((attempt.roster ?? []).map(trackOf));
  return atLastMove.status === "running" ? standingOf(party.map(trackOf)) : atLastMove;
}

/** Someone left behind no longer counts either way, unless nobody else remains. */
function standingOf(tracks: TrackStanding[]): ExtendedStanding {
  const remaining = tracks.filter(({ halted }) => halted !== "left");
  const allLeft = tracks.length > 0 && remaining.length === 0;
  return { status: allLeft ? "lost" : statusOfTracks(remaining), tracks };
}

function ownerOf(move: Move): string | undefined {
  if (move.kind === "check") return move.check.characterId;
  return move.kind === "track" ? move.characterId : undefined;
}

function followTrack(plan: ExtendedStage, moves: readonly Move[]): TrackStanding {
  let track: TrackStanding = { ...NEW_TRACK, checksSpent: 0, workers: {} };
  for (const move of moves) {
    if (move.kind === "check") track = afterCheck(track, move.check, move.keepWorking, plan);
    if (move.kind === "track") track = afterRuling(track, move, plan);
  }
  const reachedLoweredDc = track.progress >= plan.dc && track.halted !== "left";
  return reachedLoweredDc ? { ...track, status: "won" } : track;
}

function afterCheck(
  track: TrackStanding,
  check: Check,
  keepWorking: true | undefined,
  plan: ExtendedStage,
): TrackStanding {
  const { characterId, ability, skill, tool, gain = 0, dc = plan.dc } = check;
  const approach = { ability, skill, tool };
  const earlier = track.workers[characterId]?.approaches ?? [];
  const approaches = [approach, ...earlier.filter((other) => !sameApproach(other, approach))];
  const workers = { ...track.workers, [characterId]: { approaches, keepWorking } };
  const { maxChecks, firstFumble } = plan;
  return {
    // Judged by the DC it was rolled against, so that raising the DC undoes no finished track.
    ...advanceTrack(track, gain, { dc, maxChecks, firstFumble }),
    checksSpent: track.checksSpent + 1,
    workers: gain < 0 ? stopped(workers) : workers,
  };
}

function afterRuling(
  track: TrackStanding,
  { action, progress = track.progress }: TrackMove,
  plan: ExtendedStage,
): TrackStanding {
  switch (action) {
    case "retry":
      return { ...NEW_TRACK, checksSpent: track.checksSpent, workers: {} };
    case "interrupt":
      return { ...track, progress, halted: "interrupted", workers: stopped(track.workers) };
    case "resume":
      return { ...track, halted: undefined };
    case "set":
      return { ...track, progress, status: trackStatus({ progress, checks: track.checks }, plan) };
    case "carry":
      return { ...track, status: "won", halted: undefined };
    case "leave":
      return { ...track, halted: "left" };
  }
}

/** X12: after a setback or an interruption the DM is asked again. */
function stopped(workers: Workers): Workers {
  return Object.fromEntries(
    Object.entries(workers).map(([id, { approaches }]) => [id, { approaches }]),
  );
}
