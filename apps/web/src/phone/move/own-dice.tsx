import type { Answer } from "@rollward/client";
import { isRefusal, type Throw } from "@rollward/protocol";
import { type Approach, hasNoSheet, lacksSaves, type Terms } from "@rollward/rules";
import { t } from "@rollward/text";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { allDrafts } from "../../client/use-stored";
import { useTypedDice } from "../../game/dice/typed-dice";
import { useTypedTotal } from "../../game/dice/typed-total";
import { Stack } from "../../ui/layout";
import { sayOverdue } from "../../ui/overdue";
import { usePlayer } from "../use-player";

/** How a check is about to be rolled. */
export interface Rolling {
  fields?: ReactNode;
  byTotal?: boolean;
  /** The button's words, once something has been typed. */
  sendLabel?: string;
  /** Absent while what is typed is incomplete. */
  roll?: () => void;
}

interface OwnDiceProps {
  check: string;
  terms: Terms & { approach: Approach };
  onRoll: (thrown: Throw) => Promise<Answer>;
  children: (rolling: Rolling) => ReactNode;
}

/** Takes the faces of real dice, or a total. With neither typed, the server rolls. */
export function OwnDice({ check, terms, onRoll, children }: OwnDiceProps): ReactNode {
  const { view, me, busy } = usePlayer();
  const [unanswered, setUnanswered] = useState(false);
  const typedFor = { characterId: me.id, check, log: view.log, ahead: unanswered };
  // Faces, whether typed or the server's, are of no use without a modifier to add.
  const totalOnly = hasNoSheet(me.sheet);
  const total = useTypedTotal(typedFor, terms, totalOnly ? t("Your total") : t("Or your total"));
  const dice = useTypedDice(typedFor, terms, { beside: total.field });
  const byTotal = totalOnly || total.begun;
  const thrown = byTotal ? total.thrown : dice.begun ? dice.faces : {};
  const noFaces = totalOnly || lacksSaves(me.sheet, terms.approach);

  async function roll(): Promise<void> {
    if (!thrown || busy) return;
    const discard = allDrafts(dice.draft, total.draft).sending();
    setUnanswered(true);
    if (!isRefusal(await onRoll(thrown))) discard();
    setUnanswered(false);
  }

  function sendOnEnter({ key, target, ctrlKey, metaKey }: KeyboardEvent): void {
    if (key !== "Enter" || !(target instanceof HTMLInputElement)) return;
    // The next roll may be typed before this one is answered.
    if (thrown) target.select();
    // With Ctrl, the page's own key presses the button. With dice and a total, the button says which.
    const sends = !ctrlKey && !metaKey && total.begun !== dice.begun;
    if (busy) sayOverdue();
    else if (sends) void roll();
  }

  const fields = (
    <Stack gap={2} onKeyDown={sendOnEnter}>
      {(byTotal || terms.mode !== "normal") && total.hint}
      {noFaces ? total.row : dice.fields}
      {byTotal && !noFaces && total.naturals}
    </Stack>
  );
  const sendLabel = byTotal ? t("Send my total") : dice.begun ? t("Use my dice") : undefined;
  return children({ fields, byTotal, sendLabel, roll: thrown && roll });
}
