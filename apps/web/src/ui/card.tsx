import { clsx } from "clsx";
import type { HTMLAttributes, ReactNode } from "react";
import styles from "./card.module.css";
import type { Tone } from "./tone";

interface CardProps extends HTMLAttributes<HTMLElement> {
  as?: "div" | "section" | "article" | "aside" | "li" | "form";
  tone?: Tone;
}

export function Card({ as: Tag = "div", tone, className, ...rest }: CardProps): ReactNode {
  return <Tag data-tone={tone} className={clsx(styles.card, className)} {...rest} />;
}

interface NoticeProps extends HTMLAttributes<HTMLElement> {
  tone?: Tone;
  icon?: ReactNode;
}

/** A sentence that needs attention. A bad one is read out as it appears. */
export function Notice({
  tone = "accent",
  icon,
  className,
  children,
  ...rest
}: NoticeProps): ReactNode {
  return (
    <div
      role={tone === "bad" ? "alert" : undefined}
      data-tone={tone}
      className={clsx(styles.notice, className)}
      {...rest}
    >
      {icon}
      <div>{children}</div>
    </div>
  );
}

interface EmptyStateProps {
  icon?: ReactNode;
  title: string;
  /** What to do next. */
  children?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon, title, children, action }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.empty}>
      {icon}
      <p className={styles.emptyTitle}>{title}</p>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}
