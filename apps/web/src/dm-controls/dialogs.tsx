import type { Tap } from "@rollward/client";
import {
  type ComponentProps,
  createContext,
  type ReactNode,
  use,
  useId,
  useRef,
  useState,
} from "react";
import type { Discardable } from "../client/use-stored";
import { Button, type ButtonLook } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Stack } from "../ui/layout";
import { useDashboard } from "./use-dashboard";

interface Dialogs {
  /** Replaces whichever dialog is open. */
  open: (dialog: ReactNode) => void;
  close: () => void;
  /** Sends a command. If it is accepted, the dialog closes and its draft is discarded. */
  sendAndClose: (tap: Tap, draft?: Discardable) => Promise<boolean>;
}

const DialogsContext = createContext<Dialogs>({
  open: () => {},
  close: () => {},
  sendAndClose: async () => false,
});

export function useDialogs(): Dialogs {
  return use(DialogsContext);
}

/**
 * Moves focus to the open menu's button. A closing dialog restores focus, and the menu item will be
 * gone by then.
 */
function leaveMenu(): void {
  const trigger = document.activeElement?.closest("[role=menu]")?.getAttribute("aria-labelledby");
  if (trigger) document.getElementById(trigger)?.focus();
}

/** Holds the one open dialog, so that it outlives the menu or card that opened it. */
export function DialogHost({ children }: { children: ReactNode }): ReactNode {
  const [shown, setShown] = useState<{ dialog: ReactNode; nth: number }>();
  const { view, trySend } = useDashboard();
  // A dialog covers the game, so its command carries the `seq` at which it opened and is refused if
  // stale.
  const opened = useRef<number>(undefined);
  const count = useRef(0);
  // The DM may have opened another dialog while this one's answer was on its way.
  const closeIfShown = (nth: number): void =>
    setShown((now) => (now?.nth === nth ? undefined : now));
  const dialogs: Dialogs = {
    open(dialog) {
      leaveMenu();
      opened.current = view.seq;
      setShown({ dialog, nth: ++count.current });
    },
    close: () => setShown(undefined),
    async sendAndClose(tap, draft) {
      const seq = opened.current ?? view.seq;
      const nth = count.current;
      const discard = draft?.sending();
      const taken = await trySend({ ...tap, seen: { seq, ...tap.seen } });
      if (taken) {
        discard?.();
        closeIfShown(nth);
      }
      // A refusal has told the DM what changed, so a second try uses the current `seq`.
      opened.current = undefined;
      return taken;
    },
  };
  return (
    <DialogsContext value={dialogs}>
      {children}
      {shown && (
        <DialogsContext
          key={shown.nth}
          value={{ ...dialogs, close: () => closeIfShown(shown.nth) }}
        >
          {shown.dialog}
        </DialogsContext>
      )}
    </DialogsContext>
  );
}

export function useSendAndClose(): Dialogs["sendAndClose"] {
  return useDialogs().sendAndClose;
}

type HostedDialogProps = Omit<ComponentProps<typeof Dialog>, "onClose">;

export function HostedDialog(props: HostedDialogProps): ReactNode {
  return <Dialog onClose={useDialogs().close} {...props} />;
}

interface FormDialogProps extends HostedDialogProps {
  action: string;
  variant?: ButtonLook["variant"];
  disabled?: boolean;
  onSubmit: () => void;
}

/** Enter submits it. Focus starts on its button, unless a field asks for `data-autofocus`. */
export function FormDialog({
  action,
  variant = "primary",
  disabled,
  onSubmit,
  footer,
  children,
  ...dialog
}: FormDialogProps): ReactNode {
  const { busy } = useDashboard();
  const formId = useId();
  return (
    <HostedDialog
      {...dialog}
      footer={
        <>
          {footer}
          <Button
            type="submit"
            form={formId}
            variant={variant}
            busy={busy}
            disabled={disabled}
            data-autofocus={variant === "danger" ? undefined : true}
          >
            {action}
          </Button>
        </>
      }
    >
      <Stack
        as="form"
        id={formId}
        gap={4}
        onSubmit={(event) => {
          event.preventDefault();
          // React bubbles the submit of a form in a nested dialog.
          if (event.target === event.currentTarget) onSubmit();
        }}
      >
        {children}
      </Stack>
    </HostedDialog>
  );
}
