import { clsx } from "clsx";
import type { ComponentProps, HTMLAttributes, ReactNode } from "react";
import styles from "./text.module.css";

export function Kbd({ className, ...rest }: ComponentProps<"kbd">): ReactNode {
  return <kbd className={clsx(styles.kbd, className)} {...rest} />;
}

interface TextProps extends HTMLAttributes<HTMLElement> {
  as?: "span" | "p" | "div" | "h1" | "h2" | "h3" | "legend";
}

export function VisuallyHidden({ as: Tag = "span", ...rest }: TextProps): ReactNode {
  return <Tag className={styles.hidden} {...rest} />;
}

/** The small capitals that head a panel. */
export function Eyebrow({ as: Tag = "p", className, ...rest }: TextProps): ReactNode {
  return <Tag className={clsx(styles.eyebrow, className)} {...rest} />;
}

export function Hint({ as: Tag = "p", className, ...rest }: TextProps): ReactNode {
  return <Tag className={clsx(styles.hint, className)} {...rest} />;
}

/** What somebody wrote, in its own direction and with its own line breaks. */
export function Prose({ as: Tag = "p", className, ...rest }: TextProps): ReactNode {
  return <Tag dir="auto" className={clsx(styles.prose, className)} {...rest} />;
}
