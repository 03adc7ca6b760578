import type { Member, TestView } from "@rollward/protocol";
import type { ReactNode } from "react";
import { useSpellFields } from "../../table/use-spell-fields";
import { FormDialog, useGiveAndClose } from "../dialogs";

export function SpellDialog({ member, stage }: { member: Member; stage: TestView }): ReactNode {
  const give = useGiveAndClose();
  const { fields, spell } = useSpellFields(stage.minimumSpell, stage.charges);
  return (
    <FormDialog
      title={`${member.sheet.name} spends a spell`}
      action="Spend the slot"
      onSubmit={() => give({ type: "spell.spend", characterId: member.id, ...spell })}
    >
      {fields}
    </FormDialog>
  );
}
