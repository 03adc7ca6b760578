import {
  type FoundChallenge,
  type Offer,
  type Pointer,
  rereadNotes,
  titleOf,
  withOffers,
} from "@rollward/challenges";
import type { Challenge, Stage } from "@rollward/protocol";
import type { Aptitude, Waiver } from "@rollward/rules";
import { useMemo } from "react";
import { type Draft, useDraft, useStored } from "../../client/use-stored";

/** A challenge that has been read, and is not yet in the library. */
export interface PendingImport {
  /** What it will be saved under. */
  id: string;
  found: FoundChallenge;
  /** The notes that it was read from, and its place among their challenges. */
  original?: string;
  index: number;
  /** It is notes or a chatbot's reply, so the DM chooses what the players see. */
  needsReview: boolean;
  onKept?: () => void;
}

export type Penalties = "as-written" | "homebrew";

/** The DM's last answer, which is then the one proposed. */
export function usePenalties(): [Penalties, (penalties: Penalties) => void] {
  return useStored<Penalties>("notes-penalties", "as-written");
}

/** A stage whose author chose for it: it names its waivers, or opens as only the homebrew does. */
function isSettled(stage: Stage): boolean {
  return stage.kind !== "test" || stage.waive !== undefined || stage.difficulty === "opening";
}

export function asksAboutPenalties({ stages }: Challenge): boolean {
  return !stages.every(isSettled);
}

/** The challenge as it is saved: with these offers, and without penalties that were not asked for. */
export function reviewedChallenge(
  { challenge }: FoundChallenge,
  offers: Offer[],
  penalties: Penalties,
): Challenge {
  const stages = challenge.stages.map((stage) => {
    if (penalties === "homebrew" || isSettled(stage)) return stage;
    // With a limit of rounds, waiving "acted-again" would let one character take every turn (P7).
    const turns: Waiver[] = "rounds" in stage ? [] : ["acted-again"];
    return { ...stage, waive: ["undescribed", ...turns, "repeat"] satisfies Waiver[] };
  });
  return withOffers({ ...challenge, stages }, offers);
}

/** What the DM has done in a review. It is stored, so closing or reloading loses none of it. */
interface Choices {
  /** The reading that they apply to. */
  of: string;
  pointers: Pointer[];
  ticks: Record<string, boolean>;
}

/** Survives the renumbering of skills and obstacles, but not a move to another kind of field. */
function tickKey({ path, line, text }: Offer): string {
  return JSON.stringify([
    path.filter((step, at) => at < 2 || typeof step === "string"),
    line,
    text,
  ]);
}

export interface Review {
  found: FoundChallenge;
  /** Why the pointers could not be followed. `found` is then the first reading. */
  mistakes: string[];
  isTicked: (offer: Offer) => boolean;
  tick: (offers: Offer[], ticked: boolean) => void;
  pointers: Pointer[];
  setPointers: (pointers: Pointer[]) => void;
  sending: Draft<unknown>["sending"];
}

export function useReview(arrival: PendingImport, custom: readonly Aptitude[]): Review {
  const { original, index } = arrival;
  const of = `${titleOf(arrival.found)}:${index}:${original?.length}`;
  const draft = useDraft<Choices | null>("notes-review", null);
  const blank = useMemo<Choices>(() => ({ of, pointers: [], ticks: {} }), [of]);
  const choices = draft.value?.of === of ? draft.value : blank;
  const { pointers, ticks } = choices;
  const mended = useMemo(() => {
    if (original && pointers.length > 0) return rereadNotes(original, { index, pointers }, custom);
  }, [original, index, pointers, custom]);
  const found = (mended && "found" in mended && mended.found[0]) || arrival.found;

  return {
    found,
    mistakes: mended && "mistakes" in mended ? mended.mistakes : [],
    isTicked: (offer) => ticks[tickKey(offer)] ?? offer.ticked,
    tick(offers, ticked) {
      const changed = Object.fromEntries(offers.map((it) => [tickKey(it), ticked]));
      draft.set({ ...choices, ticks: { ...ticks, ...changed } });
    },
    pointers,
    setPointers: (next) => draft.set({ ...choices, pointers: next }),
    sending: draft.sending,
  };
}
