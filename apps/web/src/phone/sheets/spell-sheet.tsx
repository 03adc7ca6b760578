import { LIMITS } from "@rollward/protocol";
import { spellCharges } from "@rollward/rules";
import { Sparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import { counted } from "../../table/words";
import { Notice } from "../../ui/card";
import { TextField } from "../../ui/field";
import { Stepper } from "../../ui/stepper";
import type { SheetProps } from "../sheet-host";
import { usePlayer } from "../use-player";
import { OrderSheet } from "./order-sheet";

/** T12. */
export function SpellSheet({ onClose }: SheetProps): ReactNode {
  const { challenge, settings } = usePlayer().view;
  const test = challenge?.stage.kind === "test" ? challenge.stage : undefined;
  const { minimumSpell = 1, charges = 0 } = test ?? {};
  const [level, setLevel] = useState(minimumSpell);
  const [name, setName] = useState("");

  return (
    <OrderSheet
      title="Spend a spell"
      description="A spell slot gives the party advantage on its next checks. It does not take your turn."
      action={settings.pace === "instant" ? "Spend the slot" : "Ask the DM"}
      order={test && { type: "spell.spend", level, name: name.trim() || undefined }}
      onClose={onClose}
    >
      <Stepper
        label="Slot level"
        hint={`This stage takes level ${minimumSpell} or higher.`}
        min={minimumSpell}
        max={9}
        value={level}
        onChange={setLevel}
      />
      <TextField
        label="Which spell?"
        placeholder="Optional"
        maxLength={LIMITS.name}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <Notice tone="magic" icon={<Sparkles />}>
        Advantage on <b>{counted(spellCharges(level, minimumSpell), "check")}</b>
        {charges > 0 ? `, on top of the party’s ${charges}.` : ". The party has none in hand."}
      </Notice>
    </OrderSheet>
  );
}
