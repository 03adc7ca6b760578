import { LIMITS } from "./limits";
import type { LogEntry } from "./log";
import { applyPatch, diff, type Patch } from "./patch";
import type { Check } from "./play";
import type { Board, RoomView, SeatDice } from "./view";

/** What one commit changes for one audience. With nothing to say, it is just the `seq`. */
export interface Update {
  seq: number;
  entry?: LogEntry;
  patch?: Patch;
  /** Only for the seat whose seed was used. */
  dice?: SeatDice;
}

/** A check's log entry doubles as the new `lastCheck`, so that a roll is sent only once. */
function withEntry<B extends Board>(board: B, entry: LogEntry | undefined): B {
  if (entry?.kind !== "check" || !board.challenge) return board;
  const { kind: _kind, ...lastCheck } = entry;
  return { ...board, challenge: { ...board.challenge, lastCheck: lastCheck satisfies Check } };
}

export function updateBetween(
  before: Board,
  after: Board,
  seq: number,
  entry: LogEntry | undefined,
): Update {
  // The entry carries a new check, so leave `lastCheck` out of the comparison.
  const baseline =
    entry?.kind === "check" && before.challenge
      ? { ...before, challenge: { ...before.challenge, lastCheck: after.challenge?.lastCheck } }
      : before;
  return { seq, entry, patch: diff(baseline, after) as Patch | undefined };
}

/** Only for the update that directly follows the view: after a gap, ask for a fresh view. */
export function applyUpdate(view: RoomView, { seq, entry, patch, dice }: Update): RoomView {
  const patched = applyPatch(withEntry(view, entry), patch ?? {}) as RoomView;
  return {
    ...patched,
    seq,
    challenge: patched.challenge ?? null,
    you: dice ? { ...view.you, dice } : view.you,
    log: entry ? [...view.log, entry].slice(-LIMITS.logPage) : view.log,
  };
}
