import { LIMITS } from "./limits";
import type { LogEntry } from "./log";
import { applyPatch, diff, type Patch } from "./patch";
import type { Check } from "./play";
import type { TestView } from "./stage-view";
import type { Board, RoomView, SeatDice } from "./view";

/** What one commit changes for one audience. With nothing to say, it is just the `seq`. */
export interface Update {
  seq: number;
  entry?: LogEntry;
  patch?: Patch;
  /** Only for the seat whose seed was used. */
  dice?: SeatDice;
}

/**
 * What a check's log entry says already: it is the new `lastCheck`, its maker has acted, and in a
 * skill test it is tallied and its skill is the next repeat. The patch corrects the rest.
 */
function afterCheck<B extends Board>(board: B, check: Check): B {
  const { challenge } = board;
  if (!challenge) return board;
  const acted = [...challenge.acted, check.characterId];
  const stage = challenge.stage.kind === "test" ? tallied(challenge.stage, check) : challenge.stage;
  return { ...board, challenge: { ...challenge, acted, stage, lastCheck: check } };
}

function tallied(stage: TestView, check: Check): TestView {
  const next = { ...stage, repeats: [check.skill ?? check.tool ?? check.ability] };
  const tally = check.passed ? "successes" : "failures";
  if (next[tally] !== undefined) next[tally]++;
  return next;
}

export function updateBetween(
  before: Board,
  after: Board,
  seq: number,
  entry: LogEntry | undefined,
): Update {
  const check = entry?.kind === "check" ? after.challenge?.lastCheck : undefined;
  const expected = check ? afterCheck(before, check) : before;
  return { seq, entry, patch: diff(expected, after) as Patch | undefined };
}

function withEntry(view: RoomView, entry: LogEntry | undefined): RoomView {
  if (entry?.kind !== "check") return view;
  const { kind: _kind, ...check } = entry;
  return afterCheck(view, check);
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
