import type { Character } from "@rollward/protocol";
import { blankCharacter } from "@rollward/sheets/edit";
import type { CharacterClass } from "@rollward/sheets/ready-made";
import { useState } from "react";
import { recall, remember } from "../client/storage";

export type Way = "class" | "sheet" | "paste" | "file";

interface Pick {
  way: Way;
  character: Character;
  characterClass?: CharacterClass;
  /** What the last import could not account for. */
  warnings: string[];
  /** Whether the sheet is any more than a blank one. */
  started: boolean;
}

interface PickState {
  pick: Pick;
  update: (change: Partial<Pick>) => void;
  discardDraft: () => void;
}

const DRAFT = "character-draft";

/** The character being chosen. A player's new one survives a reload until it is handed in. */
export function usePick(initial: Character | undefined, own: boolean): PickState {
  const keepsDraft = own && !initial;
  const [pick, setPick] = useState<Pick>(
    () =>
      (keepsDraft && recall<Pick>(DRAFT)) || {
        way: initial ? "sheet" : "class",
        character: initial ?? blankCharacter(),
        warnings: [],
        started: Boolean(initial),
      },
  );
  return {
    pick,
    update(change) {
      const next = { ...pick, ...change };
      setPick(next);
      if (keepsDraft) remember(DRAFT, next);
    },
    discardDraft() {
      if (keepsDraft) remember(DRAFT, undefined);
    },
  };
}
