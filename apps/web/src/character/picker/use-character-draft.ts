import type { Character, Imported } from "@rollward/protocol";
import type { Edition } from "@rollward/rules";
import { blankCharacter, keepModifiers } from "@rollward/sheets/edit";
import { type CharacterClass, rebaseEdit } from "@rollward/sheets/ready-made";
import { type Draft, useDraft } from "../../client/use-stored";

export type PickerTab = "class" | "sheet" | "paste" | "file";

interface CharacterDraft {
  way: PickerTab;
  character: Character;
  /** The sheet that this is an edit of. */
  was?: Character;
  /**
   * The name that came with the last import. Unlike a typed name, it does not carry over to the
   * next import.
   */
  importedName?: string;
  characterClass?: CharacterClass;
  /** What the last import could not account for. */
  warnings: string[];
  readings?: Imported["readings"];
  /** What a paste gave as final modifiers. They stay as they are while the level and scores are set. */
  listed?: string[];
  /** Whether the sheet is any more than a blank one. */
  started: boolean;
}

interface DraftActions {
  pick: CharacterDraft;
  update: (change: Partial<CharacterDraft>) => void;
  /** Changes the sheet by hand. */
  edit: (character: Character) => void;
  changed: boolean;
  discard: () => void;
  sending: Draft<unknown>["sending"];
}

/**
 * The character being chosen, or the edit of `sheet`. It is stored under `key` until it is
 * submitted.
 */
export function useCharacterDraft(
  key: string,
  sheet: Character | undefined,
  edition: Edition,
): DraftActions {
  const draft = useDraft<CharacterDraft>(key, {
    way: sheet ? "sheet" : "class",
    character: sheet ?? blankCharacter(),
    was: sheet,
    warnings: [],
    started: Boolean(sheet),
  });
  function current(kept: CharacterDraft): CharacterDraft {
    const { was, character } = kept;
    return was && sheet ? { ...kept, ...rebaseEdit({ was, character }, sheet, edition) } : kept;
  }
  const pick = current(draft.value);
  const update = (change: Partial<CharacterDraft>): void =>
    draft.set((kept) => ({ ...current(kept), ...change }));

  return {
    pick,
    update,
    edit(changed) {
      const { character, listed = [] } = pick;
      const rebased =
        changed.level !== character.level || changed.abilities !== character.abilities;
      update({
        character: rebased ? keepModifiers(character, changed, listed) : changed,
        started: true,
      });
    },
    changed: draft.kept && JSON.stringify(pick.character) !== JSON.stringify(pick.was),
    discard: draft.discard,
    sending: draft.sending,
  };
}

/** Another reading of the paste, under the name and level that the player has given since. */
export function applyReading(
  { character: { name, level }, listed = [] }: CharacterDraft,
  reading: Character,
): Character {
  return keepModifiers(reading, { ...reading, name, level }, listed);
}
