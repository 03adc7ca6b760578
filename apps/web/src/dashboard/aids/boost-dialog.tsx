import type { Check } from "@rollward/protocol";
import { boostsLeft } from "@rollward/room";
import type { ReactNode } from "react";
import { useBoostFields } from "../../table/use-boost-fields";
import { FormDialog, useGiveAndClose } from "../dialogs";
import { useDashboard } from "../use-dashboard";

interface BoostDialogProps {
  check: Check;
  /** Given if the roll is one of a quick check's. */
  quickCheckId?: number;
}

export function BoostDialog({ check, quickCheckId }: BoostDialogProps): ReactNode {
  const { view, nameOf } = useDashboard();
  const give = useGiveAndClose();
  const { fields, boost } = useBoostFields(view, check, boostsLeft(check)[0]);
  const type = quickCheckId ? "quick.boost" : "check.boost";
  const about = { characterId: check.characterId, seen: { check: quickCheckId ?? check.id } };
  return (
    <FormDialog
      title={`Boost ${nameOf(check.characterId)}'s check`}
      description="The result is worked out afresh, even if it had settled things."
      action="Boost"
      disabled={!boost}
      onSubmit={() => boost && give({ type, ...boost, ...about })}
    >
      {fields}
    </FormDialog>
  );
}
