"use client";

import { Popover as Primitive } from "radix-ui";
import { type ReactElement, type ReactNode, use } from "react";
import { EnclosingDialog } from "./dialog";
import styles from "./floating.module.css";

interface PopoverProps extends Pick<Primitive.PopoverProps, "open" | "onOpenChange" | "children"> {
  trigger: ReactElement;
  label: string;
  align?: "start" | "center" | "end";
}

export function Popover({ trigger, label, align, children, ...state }: PopoverProps): ReactNode {
  return (
    <Primitive.Root {...state}>
      <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
      <Primitive.Portal container={use(EnclosingDialog)}>
        <Primitive.Content
          aria-label={label}
          align={align}
          sideOffset={6}
          collisionPadding={8}
          className={styles.popover}
        >
          {children}
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
