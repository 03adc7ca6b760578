import type { ChallengeView, Declaration } from "@rollward/protocol";
import type { Approach, Penalty } from "@rollward/rules";
import { useStored } from "../client/use-stored";
import { usePlayer } from "./use-player";

/** The action that a player is putting together. It survives a reload and a refusal. */
interface Draft {
  intent: string;
  spoken: boolean;
  rollOnApproval: boolean;
  /** Empty leaves it to the DM; absent, the stage decides what is selected. */
  pick?: Partial<Approach>;
  /** The attempt that `pick` was made in. The words outlast a stage, but the skill does not. */
  attempt?: number;
  /** The declaration that this is an edit of. */
  revises?: number;
  /** The penalties that the player saw on asking the DM (T11). */
  warned?: Penalty[];
}

export interface Drafting {
  draft: Draft;
  change: (change: Partial<Draft>) => void;
  revise: (declaration: Declaration) => void;
  /** Clears what was sent, unless the player has written on since. */
  clear: (warned?: Penalty[]) => void;
}

const BLANK: Draft = { intent: "", spoken: false, rollOnApproval: false };

export function useDraft({ attempt }: ChallengeView): Drafting {
  const { view, me } = usePlayer();
  const [kept, keep] = useStored(`draft:${view.code}:${me.id}`, BLANK);
  const current = (draft: Draft): Draft =>
    draft.attempt === attempt ? draft : { ...draft, attempt, pick: undefined };
  const change: Drafting["change"] = (changed) => keep((now) => ({ ...current(now), ...changed }));

  return {
    draft: current(kept),
    change,
    revise: ({ id, intent, skill, tool, ability }) =>
      change({ revises: id, intent: kept.intent || intent, pick: { skill, tool, ability } }),
    clear: (warned) =>
      keep((now) => ({
        ...now,
        intent: now.intent === kept.intent ? "" : now.intent,
        pick: undefined,
        revises: undefined,
        warned,
      })),
  };
}
