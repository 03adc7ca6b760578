import type { Throw } from "@rollward/protocol";
import { type Approach, lacksSaves, type Terms } from "@rollward/rules";
import { t } from "@rollward/text";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { SavesQuestion } from "../../character/sheet/saves-question";
import { allDrafts, type Discardable, useStored } from "../../client/use-stored";
import { KEY } from "../../dm-controls/keys";
import { useDashboard } from "../../dm-controls/use-dashboard";
import { useTypedDice } from "../../game/dice/typed-dice";
import { useRollDraft } from "../../game/dice/use-roll-draft";
import { Segmented } from "../../ui/choice";
import { TextField } from "../../ui/field";
import { HiddenShortcut } from "../keys/shortcuts";
import styles from "./checks.module.css";

type Source = "server" | "typed" | "called";

interface ThrowForm {
  /** They belong in a form, which checks that each is filled in and in range. */
  fields: ReactNode;
  thrown: Throw;
  /** The roll has been made already, with real dice. */
  real: boolean;
  /** It cannot be rolled until the fields say which saves the character has (C13). */
  needsSaves: boolean;
  /** The typed total and faces. Discard it once the roll is made. */
  draft: Discardable;
}

/**
 * Fields for the source of a roll: the server, typed dice or a called total. The choice is
 * remembered for each character, but a check that is `forPlayer` to roll starts on the server's
 * dice. What is typed is kept for the one `check` that it was typed for.
 */
export function useThrow(
  characterId: string,
  terms: (Terms & { approach: Approach }) | undefined,
  { check, forPlayer = false }: { check: string; forPlayer?: boolean },
): ThrowForm {
  const { view, memberOf } = useDashboard();
  const { code, settings } = view;
  const member = memberOf(characterId);
  const [usual, setUsual] = useStored<Source>(`dice:${code}:${characterId}`, "server");
  // Read once, so that a roll made behind the dialog gets a refusal and does not empty its fields.
  const [log] = useState(view.log);
  const roll = { characterId, check, log };
  const draft = useRollDraft<{ total: string; natural: Natural }>("called-total", roll, {
    total: "",
    natural: 0,
  });
  const { total, natural } = draft.value;
  const typed = useTypedDice(roll, terms, { required: true });
  const begun = total !== "" || typed.begun;
  const [wanted, setWanted] = useState<Source>(forPlayer && !begun ? "server" : usual);
  function setSource(to: Source): void {
    setWanted(to);
    setUsual(to);
  }
  const mayType = settings.dice === "typed";
  const source = wanted === "typed" && !mayType ? "server" : wanted;

  // A digit typed outside any field focuses the total, or the first die if dice are being typed.
  const box = useRef<HTMLDivElement>(null);
  function beginTotal(): void {
    if (source === "server") flushSync(() => setSource("called"));
    box.current?.querySelector<HTMLInputElement>("input[data-autofocus]")?.focus();
  }

  const throws: Record<Source, Throw> = {
    server: {},
    typed: typed.faces ?? { dice: [] },
    called: { total: Number(total), natural: natural || undefined },
  };
  const needsSaves = !!member && source !== "called" && lacksSaves(member.sheet, terms?.approach);
  const fields = (
    <div ref={box} className={styles.throw}>
      <HiddenShortcut press={KEY.total} onPress={beginTotal} />
      {needsSaves && <SavesQuestion member={member} />}
      <Segmented<Source>
        label={t("Dice")}
        hideLabel
        value={source}
        onChange={setSource}
        options={[
          { value: "server", label: t("Rollward rolls") },
          ...(mayType ? [{ value: "typed", label: t("Their dice") } as const] : []),
          { value: "called", label: t("They call a total") },
        ]}
      />
      {source === "typed" && typed.fields}
      {source === "called" && (
        <div className={styles.fields}>
          <TextField
            label={t("Total")}
            type="number"
            required
            data-autofocus
            min={-200}
            max={500}
            value={total}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => draft.change(() => ({ total: target.value, natural }))}
          />
          <NaturalField
            value={natural}
            onChange={(face) => draft.change(() => ({ total, natural: face }))}
          />
        </div>
      )}
    </div>
  );
  return {
    fields,
    thrown: throws[source],
    real: source !== "server",
    needsSaves,
    draft: allDrafts(draft, typed.draft),
  };
}

/** 0 is any other face. */
export type Natural = 0 | 1 | 20;

interface NaturalFieldProps {
  value: Natural;
  onChange: (natural: Natural) => void;
}

/** C11: a called total does not say what the die showed. */
export function NaturalField(props: NaturalFieldProps): ReactNode {
  return (
    <Segmented<Natural>
      label={t("The d20 showed")}
      options={[
        { value: 1, label: "1" },
        { value: 0, label: "2–19" },
        { value: 20, label: "20" },
      ]}
      {...props}
    />
  );
}
