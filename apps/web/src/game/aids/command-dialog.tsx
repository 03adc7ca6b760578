import type { Tap } from "@rollward/client";
import { DM, isRefusal } from "@rollward/protocol";
import { type ComponentProps, type ReactNode, useId, useRef } from "react";
import { useRoom } from "../../client/use-room";
import type { Discardable } from "../../client/use-stored";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Stack } from "../../ui/layout";

interface CommandDialogProps extends Omit<ComponentProps<typeof Dialog>, "footer"> {
  draft?: Discardable;
  action: string;
  /** Absent until there is something to send. */
  sends: Tap | undefined;
  /** Another command that the same fields can make. */
  otherwise?: { action: string; sends: Tap };
}

/** Puts one command together, for a player or the DM, and closes once the room has taken it. */
export function CommandDialog(props: CommandDialogProps): ReactNode {
  const { action, sends, otherwise, children, ...dialog } = props;
  const { view, send, busy } = useRoom();
  const formId = useId();
  const isDm = view.you.seat === DM;
  // The dialog covers the game, so the DM's command carries the `seq` at which it opened and is
  // refused if stale.
  const opened = useRef(isDm ? view.seq : undefined);

  async function submit(tap: Tap): Promise<void> {
    const discard = dialog.draft?.sending();
    const answer = await send({ ...tap, seen: { seq: opened.current ?? view.seq, ...tap.seen } });
    // A refusal has told the DM what changed, so a second try uses the current `seq`.
    opened.current = undefined;
    if (isRefusal(answer)) return;
    discard?.();
    dialog.onClose();
  }

  const footer = (
    <>
      {otherwise && (
        <Button variant="ghost" onClick={() => submit(otherwise.sends)}>
          {otherwise.action}
        </Button>
      )}
      <Button
        type="submit"
        form={formId}
        variant="primary"
        size={isDm ? undefined : "large"}
        busy={busy}
        disabled={!sends}
        data-autofocus={isDm || undefined}
      >
        {action}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} footer={footer}>
      <Stack
        as="form"
        id={formId}
        gap={3}
        onSubmit={(event) => {
          event.preventDefault();
          // React bubbles the submit of a form in a nested dialog.
          if (sends && event.target === event.currentTarget) void submit(sends);
        }}
      >
        {children}
      </Stack>
    </Dialog>
  );
}
