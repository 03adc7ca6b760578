import type { Throw } from "@rollward/protocol";
import type { Mode, Terms } from "@rollward/rules";
import { effectGives, effectLabel, formatList, t } from "@rollward/text";
import { type ReactNode, useState } from "react";
import { Chip } from "../../ui/chip";
import { TextField } from "../../ui/field";
import { Row } from "../../ui/layout";
import { Hint } from "../../ui/text";
import styles from "./typed-dice.module.css";

const howToRoll = (): Record<Mode, string> => ({
  normal: t("Roll one d20, with your modifier."),
  advantage: t("Roll with advantage, and your modifier."),
  disadvantage: t("Roll with disadvantage, and your modifier."),
});

interface TypedTotal {
  field: ReactNode;
  naturals: ReactNode;
  /** The field and the naturals together, for when there are no faces to type. */
  row: ReactNode;
  /** What must be in the total. */
  hint: ReactNode;
  begun: boolean;
  /** Absent until it is a number. */
  thrown: Pick<Throw, "total" | "natural"> | undefined;
  reset: () => void;
}

/** A total that was rolled elsewhere (C11). It is emptied if what must be rolled changes. */
export function useTypedTotal(terms: Terms, label: string, onEnter: () => void): TypedTotal {
  const extras = terms.effects.filter(({ die, bonus }) => die ?? bonus);
  const bonuses = formatList(
    extras.map((effect) => `${effectLabel(effect)} ${effectGives({ ...effect, edge: undefined })}`),
  );
  const how = JSON.stringify([terms.mode, extras]);
  const [typed, setTyped] = useState<{ how: string; text: string; natural?: 1 | 20 }>();
  const { text = "", natural } = typed?.how === how ? typed : {};
  const isNumber = /^-?\d{1,2}$/.test(text.trim());
  const fault = /^\d+$/.test(text)
    ? t("Use a whole number from {min} to {max}.", { min: -99, max: 99 })
    : t("Type the total alone.");

  const field = (
    <TextField
      label={label}
      inputMode="numeric"
      autoComplete="off"
      maxLength={3}
      value={text}
      error={text && text !== "-" && !isNumber ? fault : undefined}
      onChange={({ target }) => setTyped({ how, text: target.value, natural })}
      onKeyDown={({ key, ctrlKey, metaKey }) => {
        // With Ctrl, the page's own key presses the button.
        if (key === "Enter" && isNumber && !ctrlKey && !metaKey) onEnter();
      }}
    />
  );
  const naturals = ([1, 20] as const).map((face) => (
    <Chip
      key={face}
      selected={natural === face}
      onClick={() => setTyped({ how, text, natural: natural === face ? undefined : face })}
    >
      {t("Natural {face}", { face })}
    </Chip>
  ));

  return {
    field,
    naturals: <Row>{naturals}</Row>,
    row: (
      <div className={styles.total}>
        {field}
        {naturals}
      </div>
    ),
    hint: (
      <Hint>
        {howToRoll()[terms.mode]} {bonuses && t("Include: {bonuses}.", { bonuses })}
      </Hint>
    ),
    begun: text !== "",
    thrown: isNumber ? { total: Number(text), natural } : undefined,
    reset: () => setTyped(undefined),
  };
}
