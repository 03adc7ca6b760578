import type { Dismissal, Refusal } from "@rollward/protocol";
import type { ReactNode } from "react";
import { Button, LinkButton } from "../ui/button";
import { MessagePage } from "../ui/message-page";

const DISMISSALS: Record<Dismissal, [title: string, text: string]> = {
  removed: ["You have left the table", "The DM has taken your character out of this game."],
  "signed-out": [
    "This device is signed out",
    "The seat is safe, but this device no longer holds it.",
  ],
  deleted: ["This table is gone", "The DM has deleted it, with everything in it."],
};

/** Why there is no more room to show. */
export function Ended({ reason }: { reason: Dismissal | Refusal }): ReactNode {
  const [title, text] =
    typeof reason === "string" ? DISMISSALS[reason] : ["This seat is closed", reason.error.message];
  const action =
    reason === "deleted" ? (
      <LinkButton variant="primary" href="/">
        Go to the start
      </LinkButton>
    ) : (
      <Button variant="primary" onClick={() => location.reload()}>
        Back to the door
      </Button>
    );
  return (
    <MessagePage title={title} action={action}>
      {text}
    </MessagePage>
  );
}
