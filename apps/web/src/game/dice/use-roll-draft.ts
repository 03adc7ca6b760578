import { LIMITS, type LogEntry } from "@rollward/protocol";
import { useRef } from "react";
import { useRoom } from "../../client/use-room";
import { type Discardable, useDraft } from "../../client/use-stored";

/** The roll that numbers are being typed for. */
export interface TypedRoll {
  characterId: string;
  /** Names the declaration, quick check or attempt. It must not change while mounted. */
  check: string;
  /** Tells whether the character has rolled since. */
  log: LogEntry[];
  /** The previous roll is unanswered, and what is typed now is for the one after it. */
  ahead?: boolean;
}

interface RollDraft<Value> extends Discardable {
  value: Value;
  change: (next: (now: Value) => Value) => void;
}

interface Stored<Value> extends Pick<TypedRoll, "ahead"> {
  /** When it was typed. */
  seq: number;
  value: Value;
}

/** It is also true if the log no longer reaches back that far. */
function mayHaveRolledSince({ log, characterId }: TypedRoll, typed: Stored<unknown>): boolean {
  const since = log.filter(({ id }) => id > typed.seq);
  const rolls = since.filter((it) => it.kind === "check" && it.characterId === characterId);
  return since.length >= LIMITS.logPage || rolls.length > (typed.ahead ? 1 : 0);
}

/**
 * Numbers typed for a roll. They are kept like any draft, but only until the character next rolls,
 * from whichever device, so that they are never offered for a later roll.
 */
export function useRollDraft<Value>(name: string, roll: TypedRoll, blank: Value): RollDraft<Value> {
  const { code, seq } = useRoom().view;
  const { characterId, check, ahead } = roll;
  const key = `${name}:${code}:${characterId}:${check}`;
  const draft = useDraft<Stored<Value>>(key, { seq: 0, value: blank });
  const value = draft.kept && !mayHaveRolledSince(roll, draft.value) ? draft.value.value : blank;
  const sent = useRef<Value>(undefined);
  return {
    value,
    kept: JSON.stringify(value) !== JSON.stringify(blank),
    discard: draft.discard,
    sending() {
      sent.current = value;
      return draft.sending();
    },
    change(next) {
      const now = ahead && value === sent.current ? blank : value;
      draft.set({ seq, ahead, value: next(now) });
    },
  };
}
