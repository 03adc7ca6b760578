import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import styles from "./badge.module.css";
import type { Tone } from "./tone";

interface BadgeProps extends ComponentProps<"span"> {
  tone?: Tone;
  icon?: ReactNode;
}

export function Badge({
  tone = "neutral",
  icon,
  className,
  children,
  ...rest
}: BadgeProps): ReactNode {
  return (
    <span data-tone={tone} className={clsx(styles.badge, className)} {...rest}>
      {icon}
      {children}
    </span>
  );
}
