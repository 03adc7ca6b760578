import type { ReactNode } from "react";
import { useEffectFields } from "../../table/use-effect-fields";
import { FormDialog, useGiveAndClose } from "../dialogs";
import { useDashboard } from "../use-dashboard";

export function EffectDialog({ target }: { target?: string }): ReactNode {
  const give = useGiveAndClose();
  const { fields, wish } = useEffectFields(useDashboard().view, target);
  return (
    <FormDialog
      title="Add an effect"
      action="Add the effect"
      disabled={!wish}
      onSubmit={() => wish && give({ type: "effect.add", ...wish })}
    >
      {fields}
    </FormDialog>
  );
}
