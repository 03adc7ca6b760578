import type { Throw } from "@rollward/protocol";
import type { Mode, Terms } from "@rollward/rules";
import { effectGives, effectLabel, formatList, t } from "@rollward/text";
import type { ReactNode } from "react";
import type { Discardable } from "../../client/use-stored";
import { Chip } from "../../ui/chip";
import { TextField } from "../../ui/field";
import { Row } from "../../ui/layout";
import { Hint } from "../../ui/text";
import styles from "./typed-dice.module.css";
import { type TypedRoll, useRollDraft } from "./use-roll-draft";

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
  draft: Discardable;
}

interface Entered {
  /** What had to be rolled when it was typed. */
  how?: string;
  text?: string;
  natural?: 1 | 20;
}

/** A total that was rolled elsewhere (C11). It is emptied if what must be rolled changes. */
export function useTypedTotal(roll: TypedRoll, terms: Terms, label: string): TypedTotal {
  const extras = terms.effects.filter(({ die, bonus }) => die ?? bonus);
  const bonuses = formatList(
    extras.map((effect) => `${effectLabel(effect)} ${effectGives({ ...effect, edge: undefined })}`),
  );
  const how = JSON.stringify([terms.mode, extras]);
  const draft = useRollDraft<Entered>("own-total", roll, {});
  const { text = "", natural } = draft.value.how === how ? draft.value : {};
  const enter = (entered: Entered): void =>
    draft.change((now) => ({ ...(now.how === how && now), ...entered, how }));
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
      onFocus={({ target }) => target.select()}
      onInput={(event) => enter({ text: event.currentTarget.value })}
    />
  );
  const naturals = ([1, 20] as const).map((face) => (
    <Chip
      key={face}
      selected={natural === face}
      onClick={() => enter({ natural: natural === face ? undefined : face })}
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
    draft,
  };
}
