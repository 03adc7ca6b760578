import type { BoostSource, Check } from "@rollward/protocol";
import { worstIndex } from "@rollward/rules";
import { type ReactNode, useEffect, useState } from "react";
import { BARDIC_DICE, BOOSTS, boostsLeft } from "../../table/boosts";
import { CheckResult } from "../../table/check-result";
import { BOOST_WORDS } from "../../table/words";
import { Notice } from "../../ui/card";
import { Chip } from "../../ui/chip";
import { Segmented } from "../../ui/choice";
import { FaceField, faceIn } from "../roll-button";
import type { SheetProps } from "../sheet-host";
import { usePlayer } from "../use-player";
import { OrderSheet } from "./order-sheet";

export function BoostSheet({ onClose }: SheetProps): ReactNode {
  const check = usePlayer().view.challenge?.lastCheck;
  return <Boost type="check.boost" id={check?.id} roll={check} onClose={onClose} />;
}

export function QuickBoostSheet({ onClose }: SheetProps): ReactNode {
  const { view, me } = usePlayer();
  const roll = view.quickCheck?.rolls.find(({ characterId }) => characterId === me.id);
  return <Boost type="quick.boost" id={view.quickCheck?.id} roll={roll} onClose={onClose} />;
}

interface BoostProps {
  type: "check.boost" | "quick.boost";
  /** The check that is open to a boost now, which may change under the sheet. */
  id?: number;
  roll?: Check;
  onClose: () => void;
}

/** C9. While it is open the DM sees that the player is weighing a boost. */
function Boost({ type, id, roll, onClose }: BoostProps): ReactNode {
  const { view, setActivity } = usePlayer();
  const [checkId] = useState(id);
  const check = id === checkId ? roll : undefined;
  const [source, setSource] = useState<BoostSource>();
  const [die, setDie] = useState<(typeof BARDIC_DICE)[number]>(6);
  const [reroll, setReroll] = useState<number>();
  const [typed, setTyped] = useState("");

  useEffect(() => {
    setActivity("weighing");
    return () => setActivity("here");
  }, [setActivity]);

  const sides = (source && BOOSTS[source].sides) ?? die;
  const face = faceIn(typed, sides);
  const ready = check && source && (face || !typed);
  return (
    <OrderSheet
      title="Boost this roll"
      description="If your character has one of these to spend. The DM can see that you are deciding."
      action={source ? `Use ${BOOST_WORDS[source]}` : "Pick a boost"}
      order={ready ? { type, source, die, reroll, face, seen: { check: checkId } } : undefined}
      onClose={onClose}
    >
      {check ? (
        <>
          <CheckResult check={check} board={view} />
          {boostsLeft(check).map((option) => (
            <Chip
              key={option}
              selected={option === source}
              note={BOOSTS[option].gives}
              onClick={() => setSource(option)}
            >
              {BOOST_WORDS[option]}
            </Chip>
          ))}
          {source === "bardic-inspiration" && (
            <Segmented
              label="The bard’s die"
              value={die}
              options={BARDIC_DICE.map((value) => ({ value, label: `d${value}` }))}
              onChange={setDie}
            />
          )}
          {source === "heroic-inspiration" && check.dice.length > 1 && (
            <Segmented
              label="Which die?"
              value={reroll ?? worstIndex(check.dice, check.mode)}
              options={check.dice.map((shown, value) => ({ value, label: `The ${shown}` }))}
              onChange={setReroll}
            />
          )}
          {source && view.settings.dice === "typed" && (
            <FaceField label={`Your d${sides}`} sides={sides} value={typed} onChange={setTyped} />
          )}
        </>
      ) : (
        <Notice>Too late: the game has moved on from that roll.</Notice>
      )}
    </OrderSheet>
  );
}
