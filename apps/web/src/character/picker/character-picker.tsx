import { type Character, LIMITS, sameName } from "@rollward/protocol";
import type { Aptitude, Edition } from "@rollward/rules";
import { atLevel, readyMade } from "@rollward/sheets/ready-made";
import { t } from "@rollward/text";
import { type FormEvent, type ReactNode, useId, useState } from "react";
import { Button } from "../../ui/button";
import { Segmented } from "../../ui/choice";
import { TextField } from "../../ui/field";
import { lazyPanel } from "../../ui/lazy";
import { Stepper } from "../../ui/stepper";
import { Hint } from "../../ui/text";
import { SubmitBar } from "../submit-bar";
import styles from "./character-picker.module.css";
import { ClassGrid } from "./class-grid";
import type { ImportedSheet } from "./import-panel";
import { RememberedCharacters } from "./remembered-characters";
import { applyReading, type PickerTab, useCharacterDraft } from "./use-character-draft";

const SheetEditor = lazyPanel(async () => (await import("../sheet/sheet-editor")).SheetEditor);
const ImportPanel = lazyPanel(async () => (await import("./import-panel")).ImportPanel);

const ways = (): { value: PickerTab; label: string }[] => [
  { value: "class", label: t("Class") },
  { value: "sheet", label: t("Sheet") },
  { value: "paste", label: t("Paste") },
  { value: "file", label: t("File") },
];

const NOT_IMPORTED = { warnings: [], readings: undefined, listed: undefined };

interface CharacterPickerProps {
  /** The storage key of the draft. */
  draftKey?: string;
  /** A character to edit or level up, as it stands now. */
  initial?: Character;
  /** The room's own skills and tools. */
  custom?: readonly Aptitude[];
  edition?: Edition;
  /** False when the character is somebody else's, so that this device offers none of its own. */
  own?: boolean;
  /** The table allows real dice, so a name is enough for someone who rolls elsewhere. */
  nameIsEnough?: boolean;
  submitLabel: string;
  /** Says whether it was taken. `was` is the sheet that the edit is a change to. */
  onSubmit: (character: Character, was: Character | undefined) => Promise<boolean>;
}

/** Four ways to a character, all of which end on one editable sheet. */
export function CharacterPicker({
  draftKey = "character-draft",
  initial,
  custom = [],
  edition = "2024",
  own = true,
  nameIsEnough,
  submitLabel,
  onSubmit,
}: CharacterPickerProps): ReactNode {
  const { pick, update, edit, changed, discard, sending } = useCharacterDraft(
    draftKey,
    initial,
    edition,
  );
  const { way, character, was, characterClass, warnings, readings } = pick;
  const [busy, setBusy] = useState(false);
  const [pressed, setPressed] = useState(false);
  const formId = useId();
  // A name of invisible characters is no name.
  const name = sameName(character.name, "") ? "" : character.name.trim();
  const unstarted = way === "class" && !pick.started;
  const needsClass = unstarted && !nameIsEnough;
  const importing = way === "paste" || way === "file";

  // An import does not replace the name or exhaustion of a character who is already at the table.
  const atTable = initial && { name: character.name, exhaustion: character.exhaustion };

  function takeImport(read: ImportedSheet): void {
    const lent = initial || (read.character.name === name && name !== pick.importedName);
    update({
      ...read,
      character: { ...read.character, ...atTable },
      importedName: lent ? undefined : read.character.name,
      way: "sheet",
      characterClass: undefined,
      started: true,
    });
  }

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (importing || busy) return;
    setPressed(true);
    if (!name) event.currentTarget.querySelector<HTMLElement>("[name=character]")?.focus();
    if (!name || needsClass) return;
    const finished: Character = { ...character, name, ...(unstarted && { nameOnly: true }) };
    setBusy(true);
    const discardSent = sending();
    try {
      if (await onSubmit(finished, was)) discardSent();
    } finally {
      setBusy(false);
    }
  }

  return (
    <form id={formId} className={styles.picker} noValidate onSubmit={submit}>
      {own && !initial && (
        <RememberedCharacters
          onPick={(known) =>
            update({
              way: "sheet",
              character: known,
              characterClass: undefined,
              ...NOT_IMPORTED,
              started: true,
            })
          }
        />
      )}
      <Segmented
        label={t("Start from")}
        hideLabel
        value={way}
        options={ways()}
        onChange={(to) => update({ way: to })}
      />
      {way !== "file" && (
        <div className={styles.identity}>
          <TextField
            label={t("Character name")}
            name="character"
            autoComplete="off"
            autoCapitalize="words"
            maxLength={LIMITS.name}
            value={character.name}
            error={pressed && !name ? t("Give them a name.") : undefined}
            onChange={(event) => update({ character: { ...character, name: event.target.value } })}
          />
          <Stepper
            label={t("Level")}
            min={1}
            max={20}
            value={character.level}
            onChange={(level) =>
              pick.listed
                ? edit({ ...character, level })
                : update({ character: atLevel(character, level, edition) })
            }
          />
        </div>
      )}
      {unstarted && nameIsEnough && (
        <Hint data-name-is-enough>
          {t("Rolling in a virtual tabletop, or from a paper sheet? A name is enough.")}
        </Hint>
      )}
      {way === "class" && (
        <ClassGrid
          selected={characterClass}
          character={character}
          error={pressed && needsClass ? t("Tap a class.") : undefined}
          onAdjust={() => update({ way: "sheet" })}
          onPick={(picked) =>
            update({
              character: { ...readyMade(picked, character.level, edition), name: character.name },
              characterClass: picked,
              ...NOT_IMPORTED,
              started: true,
            })
          }
        />
      )}
      {way === "sheet" && (
        <SheetEditor
          character={character}
          custom={custom}
          edition={edition}
          notes={{
            warnings,
            readings,
            onSettle: (reading) =>
              update({
                character: { ...applyReading(pick, reading.character), ...atTable },
                readings: undefined,
              }),
          }}
          onChange={edit}
        />
      )}
      {importing && (
        <ImportPanel
          key={way}
          source={way}
          character={name === pick.importedName ? { ...character, name: "" } : character}
          onRead={takeImport}
        />
      )}
      {!importing && (
        <SubmitBar>
          <Button type="submit" form={formId} variant="primary" size="large" block busy={busy}>
            {submitLabel}
          </Button>
          {changed && (initial || !own) && (
            <Button variant="ghost" size="large" onClick={discard}>
              {t("Discard")}
            </Button>
          )}
        </SubmitBar>
      )}
    </form>
  );
}
