import { isRefusal } from "@rollward/protocol";
import type { ReactNode } from "react";
import type { Order } from "../../client/order";
import { useRoom } from "../../client/use-room";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Stack } from "../../ui/layout";

interface OrderSheetProps {
  title: string;
  description: string;
  action: string;
  /** Absent until there is something to send. */
  order: Order | undefined;
  onClose: () => void;
  children: ReactNode;
}

/** A sheet that puts one command together, and closes once the room has taken it. */
export function OrderSheet({ action, order, children, ...dialog }: OrderSheetProps): ReactNode {
  const { send, busy } = useRoom();

  async function submit(): Promise<void> {
    if (order && !isRefusal(await send(order))) dialog.onClose();
  }

  return (
    <Dialog
      {...dialog}
      footer={
        <Button variant="primary" size="large" busy={busy} disabled={!order} onClick={submit}>
          {action}
        </Button>
      }
    >
      <Stack gap={3}>{children}</Stack>
    </Dialog>
  );
}
