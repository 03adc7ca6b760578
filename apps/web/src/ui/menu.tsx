"use client";

import { DropdownMenu } from "radix-ui";
import { type ReactElement, type ReactNode, use } from "react";
import { EnclosingDialog } from "./dialog";
import styles from "./floating.module.css";
import { Kbd } from "./text";

interface MenuProps
  extends Pick<DropdownMenu.DropdownMenuProps, "open" | "onOpenChange" | "children"> {
  trigger: ReactElement;
  align?: "start" | "center" | "end";
}

export function Menu({ trigger, align = "end", children, ...state }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false} {...state}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal container={use(EnclosingDialog)}>
        <DropdownMenu.Content
          align={align}
          sideOffset={6}
          collisionPadding={8}
          className={styles.menu}
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface MenuItemProps {
  onSelect: () => void;
  icon?: ReactNode;
  shortcut?: string;
  danger?: boolean;
  disabled?: boolean;
  children: ReactNode;
}

export function MenuItem({ icon, shortcut, danger, children, ...rest }: MenuItemProps): ReactNode {
  return (
    <DropdownMenu.Item
      className={styles.item}
      data-danger={danger || undefined}
      aria-keyshortcuts={shortcut}
      {...rest}
    >
      {icon}
      <span>{children}</span>
      {shortcut && <Kbd aria-hidden>{shortcut}</Kbd>}
    </DropdownMenu.Item>
  );
}

export function MenuSeparator(): ReactNode {
  return <DropdownMenu.Separator className={styles.separator} />;
}
