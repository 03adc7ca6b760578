import { LIMITS, type Member } from "@rollward/protocol";
import { spellCharges } from "@rollward/rules";
import { type ReactNode, useState } from "react";
import { counted } from "../../table/words";
import { TextField } from "../../ui/field";
import { Stepper } from "../../ui/stepper";
import { FormDialog, useGiveAndClose } from "../dialogs";

export function SpellDialog({ member, minimum }: { member: Member; minimum: number }): ReactNode {
  const give = useGiveAndClose();
  const [level, setLevel] = useState(minimum);
  const [name, setName] = useState("");
  return (
    <FormDialog
      title={`${member.sheet.name} spends a spell`}
      action="Spend the slot"
      onSubmit={() =>
        give({ type: "spell.spend", characterId: member.id, level, name: name.trim() || undefined })
      }
    >
      <Stepper
        label="Slot level"
        hint={`Advantage on the party's next ${counted(spellCharges(level, minimum), "check")}.`}
        min={minimum}
        max={9}
        value={level}
        onChange={setLevel}
      />
      <TextField
        label="Spell"
        placeholder="Optional"
        maxLength={LIMITS.name}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
    </FormDialog>
  );
}
