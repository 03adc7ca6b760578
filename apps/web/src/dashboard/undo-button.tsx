import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./bars.module.css";
import { DialogButton, OrderButton } from "./buttons";
import { FormDialog, useGiveAndClose } from "./dialogs";
import { KEY } from "./keys/keys";
import { useDashboard } from "./use-dashboard";

/** S4. One press too many must not throw a whole challenge away, so that step asks first. */
export function UndoButton(): ReactNode {
  const { undo, challenge } = useDashboard().view;
  const give = useGiveAndClose();
  const order = { type: "history.undo", seen: { step: undo?.step } } as const;
  const button = {
    variant: "ghost",
    size: "small",
    icon: <Undo2 />,
    shortcut: KEY.undo,
    children: <span className={styles.label}>{undo ? `Undo ${undo.what}` : "Undo"}</span>,
  } as const;
  if (!challenge || undo?.step !== challenge.id) {
    return <OrderButton {...button} disabled={!undo} order={order} />;
  }

  const dialog = (
    <FormDialog
      title="Call off the challenge?"
      action="Call it off"
      variant="danger"
      onSubmit={() => give(order)}
    >
      <p>
        Everyone goes back to the lobby. To change a ruling that has not been rolled yet, open its
        line in the queue instead.
      </p>
    </FormDialog>
  );
  return <DialogButton {...button} dialog={dialog} />;
}
