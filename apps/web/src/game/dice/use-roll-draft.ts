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

interface TypedAt {
  seq: number;
  /** The previous roll was still on its way, so that one does not count as a later roll. */
  busy: boolean;
}

/** It is also true if the log no longer reaches back that far. */
function mayHaveRolledSince({ log, characterId }: TypedRoll, { seq, busy }: TypedAt): boolean {
  const since = log.filter(({ id }) => id > seq);
  const rolls = since.filter((it) => it.kind === "check" && it.characterId === characterId);
  return since.length >= LIMITS.logPage || rolls.length > (busy ? 1 : 0);
}

/**
 * Numbers typed for a roll. They are kept like any draft, but only until the character next rolls,
 * from whichever device, so that they are never offered for a later roll.
 */
export function useRollDraft<Value>(name: string, roll: TypedRoll, blank: Value): RollDraft<Value> {
  const { view, busy } = useRoom();
  const key = `${name}:${view.code}:${roll.characterId}:${roll.check}`;
  const draft = useDraft(key, { seq: 0, busy: false, value: blank });
  const isCurrent = draft.kept && !mayHaveRolledSince(roll, draft.value);
  const value = isCurrent ? draft.value.value : blank;
  return {
    ...draft,
    value,
    kept: JSON.stringify(value) !== JSON.stringify(blank),
    set: (typed) => draft.set({ seq: view.seq, busy, value: typed }),
  };
}
