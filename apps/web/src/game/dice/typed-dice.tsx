import type { Throw } from "@rollward/protocol";
import { d20Count, type Terms } from "@rollward/rules";
import { effectLabel, t } from "@rollward/text";
import type { ReactNode } from "react";
import type { Discardable } from "../../client/use-stored";
import { TextField } from "../../ui/field";
import { Hint } from "../../ui/text";
import styles from "./typed-dice.module.css";
import { type TypedRoll, useRollDraft } from "./use-roll-draft";

type TypedFaces = Pick<Throw, "dice" | "bonusDice">;

interface TypedDice {
  fields: ReactNode;
  begun: boolean;
  /** Absent until every die has a face that it can show. */
  faces: TypedFaces | undefined;
  draft: Discardable;
}

/** A field for each die of a check that is thrown with real dice. */
export function useTypedDice(
  roll: TypedRoll,
  terms: Terms | undefined,
  { required = false, beside }: { required?: boolean; beside?: ReactNode } = {},
): TypedDice {
  const draft = useRollDraft<Record<string, string>>("faces", roll, {});
  const typed = draft.value;
  const count = d20Count(terms?.mode ?? "normal");
  const dice = [
    ...[required ? t("d20") : t("Your d20"), t("Second d20")]
      .slice(0, count)
      .map((name, index) => ({ key: `${index}`, name, sides: 20 })),
    ...(terms?.effects ?? []).flatMap((effect, index) => {
      const { die: sides } = effect;
      if (!sides) return [];
      const name = t("{bonus} d{sides}", { bonus: effectLabel(effect), sides });
      return { key: JSON.stringify([index, effect]), name, sides };
    }),
  ];
  const faces = dice.flatMap(({ key, sides }) => faceIn(typed[key], sides) ?? []);
  const d20s = faces.slice(0, count);
  const bonusDice = faces.length > count ? faces.slice(count) : undefined;

  const fields = (
    <>
      <div className={styles.faces}>
        {dice.map(({ key, name, sides }) => (
          <FaceField
            key={key}
            label={name}
            sides={sides}
            required={required}
            value={typed[key] ?? ""}
            onChange={(text) => draft.change((now) => ({ ...now, [key]: text }))}
          />
        ))}
        {beside}
      </div>
      {terms?.lucky && d20s.includes(1) && (
        <Hint>{t("Halfling Luck: reroll one 1, and type the new face.")}</Hint>
      )}
    </>
  );
  return {
    fields,
    begun: dice.some(({ key }) => typed[key]),
    faces: faces.length === dice.length ? { dice: d20s, bonusDice } : undefined,
    draft,
  };
}

export function faceIn(text: string | undefined, sides: number): number | undefined {
  const face = Number(text);
  return Number.isInteger(face) && face >= 1 && face <= sides ? face : undefined;
}

interface FaceFieldProps {
  label: string;
  sides: number;
  /** Its form cannot be sent until it shows a face. */
  required?: boolean;
  value: string;
  onChange: (text: string) => void;
}

export function FaceField({ label, sides, required, value, onChange }: FaceFieldProps): ReactNode {
  const error = value && !faceIn(value, sides) ? t("Use 1 to {sides}.", { sides }) : undefined;
  return (
    <TextField
      label={label}
      inputMode="numeric"
      autoComplete="off"
      maxLength={2}
      placeholder={required ? undefined : t("Optional")}
      required={required}
      data-autofocus={required || undefined}
      ref={(input) => input?.setCustomValidity(error ?? "")}
      value={value}
      error={error}
      onFocus={({ target }) => target.select()}
      // Unlike `onChange`, it is also called when a selected digit is typed again.
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
