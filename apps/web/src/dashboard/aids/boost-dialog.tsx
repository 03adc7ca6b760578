import type { Check } from "@rollward/protocol";
import { worstIndex } from "@rollward/rules";
import { type ReactNode, useState } from "react";
import { BARDIC_DICE, BOOSTS, boostsLeft } from "../../table/boosts";
import { CheckResult } from "../../table/check-result";
import { BOOST_WORDS } from "../../table/words";
import { Segmented } from "../../ui/choice";
import { TextField } from "../../ui/field";
import { FormDialog, useGiveAndClose } from "../dialogs";
import { useDashboard } from "../use-dashboard";

/** With `quickCheckId`, the roll is one of that quick check's. */
export function BoostDialog({
  check,
  quickCheckId,
}: {
  check: Check;
  quickCheckId?: number;
}): ReactNode {
  const { view, nameOf } = useDashboard();
  const give = useGiveAndClose();
  const sources = boostsLeft(check);
  const [source, setSource] = useState(sources[0] ?? "bardic-inspiration");
  const [die, setDie] = useState<(typeof BARDIC_DICE)[number]>(6);
  const [reroll, setReroll] = useState(worstIndex(check.dice, check.mode));
  const [face, setFace] = useState("");

  return (
    <FormDialog
      title={`Boost ${nameOf(check.characterId)}'s check`}
      description="The result is worked out afresh, even if it had settled things."
      action="Boost"
      onSubmit={() =>
        give({
          type: quickCheckId ? "quick.boost" : "check.boost",
          characterId: check.characterId,
          source,
          die,
          reroll,
          face: face ? Number(face) : undefined,
          seen: { check: quickCheckId ?? check.id },
        })
      }
    >
      <CheckResult board={view} check={check} />
      <Segmented
        label="With"
        value={source}
        onChange={setSource}
        options={sources.map((value) => ({
          value,
          label: BOOST_WORDS[value],
          hint: BOOSTS[value].gives,
        }))}
      />
      {source === "bardic-inspiration" && (
        <Segmented
          label="Die"
          value={die}
          onChange={setDie}
          options={BARDIC_DICE.map((value) => ({ value, label: `d${value}` }))}
        />
      )}
      {source === "heroic-inspiration" && check.dice.length > 1 && (
        <Segmented
          label="Reroll"
          value={reroll}
          onChange={setReroll}
          options={check.dice.map((shown, value) => ({ value, label: `The ${shown}` }))}
        />
      )}
      {view.settings.dice === "typed" && (
        <TextField
          label="What the die shows"
          hint="Leave it blank and Rollward rolls."
          type="number"
          min={1}
          max={BOOSTS[source].sides ?? die}
          value={face}
          onChange={(event) => setFace(event.target.value)}
        />
      )}
    </FormDialog>
  );
}
