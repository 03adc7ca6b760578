import { LIMITS, type LogEntry } from "@rollward/protocol";
import { useRoom } from "../../client/use-room";
import { type Discardable, useDraft } from "../../client/use-stored";

/** The roll that numbers are being typed for. */
export interface TypedRoll {
  characterId: string;
  /** Names the declaration, quick check or attempt. It must not change while mounted. */
  check: string;
  /** Tells whether the character has rolled since. */
  log: LogEntry[];
}

interface RollDraft<Value> extends Discardable {
  value: Value;
  set: (value: Value) => void;
}

/** It is also true if the log no longer reaches back to `seq`. */
function mayHaveRolledSince(log: LogEntry[], characterId: string, seq: number): boolean {
  const since = log.filter(({ id }) => id > seq);
  return (
    since.length >= LIMITS.logPage ||
    since.some((entry) => entry.kind === "check" && entry.characterId === characterId)
  );
}

/**
 * Numbers typed for a roll. They are kept like any draft, but only until the character next rolls,
 * from whichever device, so that they are never offered for a later roll.
 */
export function useRollDraft<Value>(
  name: string,
  { characterId, check, log }: TypedRoll,
  blank: Value,
): RollDraft<Value> {
  const { code, seq } = useRoom().view;
  const draft = useDraft(`${name}:${code}:${characterId}:${check}`, { seq: 0, value: blank });
  const isCurrent = draft.kept && !mayHaveRolledSince(log, characterId, draft.value.seq);
  const value = isCurrent ? draft.value.value : blank;
  return {
    ...draft,
    value,
    kept: JSON.stringify(value) !== JSON.stringify(blank),
    set: (typed) => draft.set({ seq, value: typed }),
  };
}
