import type { ReactNode } from "react";
import { useSpellFields } from "../../table/use-spell-fields";
import type { SheetProps } from "../sheet-host";
import { usePlayer } from "../use-player";
import { OrderSheet } from "./order-sheet";

/** T12. */
export function SpellSheet({ onClose }: SheetProps): ReactNode {
  const { challenge, settings } = usePlayer().view;
  const test = challenge?.stage.kind === "test" ? challenge.stage : undefined;
  const { fields, spell } = useSpellFields(test?.minimumSpell ?? 1, test?.charges);

  return (
    <OrderSheet
      title="Spend a spell"
      description="A spell slot gives the party advantage on its next checks. It does not take your turn."
      action={settings.pace === "instant" ? "Spend the slot" : "Ask the DM"}
      order={test && { type: "spell.spend", ...spell }}
      onClose={onClose}
    >
      {fields}
    </OrderSheet>
  );
}
