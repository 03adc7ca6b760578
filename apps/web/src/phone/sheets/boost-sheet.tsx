import type { BoostSource } from "@rollward/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { CheckResult } from "../../table/check-result";
import { BOOST_WORDS } from "../../table/words";
import { Notice } from "../../ui/card";
import { Chip } from "../../ui/chip";
import { Segmented } from "../../ui/choice";
import { FaceField, faceIn } from "../roll-button";
import type { SheetProps } from "../sheet-host";
import { usePlayer } from "../use-player";
import { OrderSheet } from "./order-sheet";

const BOOSTS: { source: BoostSource; gives: string; sides?: number }[] = [
  { source: "bardic-inspiration", gives: "Add the bard’s die" },
  { source: "tactical-mind", gives: "Add a d10", sides: 10 },
  { source: "heroic-inspiration", gives: "Reroll one d20", sides: 20 },
];
const BARDIC_DICE = [6, 8, 10, 12] as const;

/** C9. While it is open the DM sees that the player is weighing a boost. */
export function BoostSheet({ onClose }: SheetProps): ReactNode {
  const { view, setActivity } = usePlayer();
  const latest = view.challenge?.lastCheck;
  const [checkId] = useState(latest?.id);
  const check = latest?.id === checkId ? latest : undefined;
  const [boost, setBoost] = useState<(typeof BOOSTS)[number]>();
  const [die, setDie] = useState<(typeof BARDIC_DICE)[number]>(6);
  const [reroll, setReroll] = useState<number>();
  const [typed, setTyped] = useState("");

  useEffect(() => {
    setActivity("weighing");
    return () => setActivity("here");
  }, [setActivity]);

  const source = boost?.source;
  const sides = boost?.sides ?? die;
  const face = faceIn(typed, sides);
  const ready = check && source && (face || !typed);
  return (
    <OrderSheet
      title="Boost this roll"
      description="If your character has one of these to spend. The DM can see that you are deciding."
      action={source ? `Use ${BOOST_WORDS[source]}` : "Pick a boost"}
      order={
        ready
          ? { type: "check.boost", source, die, reroll, face, seen: { check: checkId } }
          : undefined
      }
      onClose={onClose}
    >
      {check ? (
        <>
          <CheckResult check={check} board={view} />
          {BOOSTS.map((option) => (
            <Chip
              key={option.source}
              selected={option === boost}
              disabled={check.boosts?.some((used) => used.source === option.source)}
              note={option.gives}
              onClick={() => setBoost(option)}
            >
              {BOOST_WORDS[option.source]}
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
              value={reroll ?? check.dice.indexOf(Math.min(...check.dice))}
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
