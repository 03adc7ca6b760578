import type { Answer } from "@rollward/client";
import type { RoomView, Throw } from "@rollward/protocol";
import { type Approach, hasNoSheet, lacksSaves, type Terms } from "@rollward/rules";
import { t } from "@rollward/text";
import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { recall, remember } from "../../client/storage";
import { Button } from "../../ui/button";
import { lazyPanel } from "../../ui/lazy";
import { SEND_KEY } from "../keys";
import { usePlayer } from "../use-player";
import type { Rolling } from "./own-dice";

const OwnDice = lazyPanel(async () => (await import("./own-dice")).OwnDice);
const SavesQuestion = lazyPanel(
  async () => (await import("../../character/sheet/saves-question")).SavesQuestion,
);

interface RollButtonProps {
  /** Names the check. What is typed is kept for that one alone. */
  check: string;
  terms: Terms & { approach: Approach };
  label?: string;
  /** The player is not to see the dice, and so cannot use their own. */
  blind?: boolean;
  /** It is not this player's turn, so the button is less prominent. */
  quiet?: boolean;
  onRoll: (thrown: Throw) => Promise<Answer>;
}

/** Rolls a check. Where the table allows real dice, their faces or a total can be typed instead. */
export function RollButton({
  check,
  terms,
  label = t("Roll", {}, "verb"),
  blind,
  quiet,
  onRoll,
}: RollButtonProps): ReactNode {
  const { view, me, busy } = usePlayer();

  function draw({ fields, byTotal, sendLabel = label, roll }: Rolling): ReactNode {
    const mustAskSaves = lacksSaves(me.sheet, terms.approach) && !byTotal;
    return (
      <>
        {mustAskSaves && <SavesQuestion member={me} />}
        {fields}
        {!mustAskSaves && (
          <Button
            variant={quiet ? "secondary" : "primary"}
            size={quiet ? "small" : "large"}
            icon={<Dices />}
            busy={busy}
            disabled={!roll}
            aria-keyshortcuts={SEND_KEY}
            onClick={roll}
          >
            {sendLabel}
          </Button>
        )}
      </>
    );
  }
  if (view.settings.dice === "server" || blind) return draw({ roll: () => onRoll({}) });
  return (
    <OwnDice key={check} check={check} terms={terms} onRoll={onRoll}>
      {draw}
    </OwnDice>
  );
}

const KEY = "roll-on-approval";

/**
 * Whether a check rolls as soon as the DM approves it (T14). Off by default where real dice are
 * allowed, so that the player can throw their own.
 */
export function rollsOnApproval({ code, settings, characters, you }: RoomView): boolean {
  const sheet = characters.find(({ id }) => id === you.seat)?.sheet;
  if (settings.dice === "typed" && sheet && hasNoSheet(sheet)) return false;
  return recall<boolean>(`${KEY}:${code}`) ?? settings.dice === "server";
}

export function setRollsOnApproval({ code }: RoomView, wanted: boolean): void {
  remember(`${KEY}:${code}`, wanted);
}
