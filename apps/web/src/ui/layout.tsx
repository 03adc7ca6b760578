import { clsx } from "clsx";
import type { CSSProperties, HTMLAttributes, ReactNode } from "react";
import styles from "./layout.module.css";

interface FlexProps extends HTMLAttributes<HTMLElement> {
  as?:
    | "div"
    | "section"
    | "header"
    | "footer"
    | "main"
    | "nav"
    | "form"
    | "ul"
    | "ol"
    | "li"
    | "span";
  /** A step of the spacing scale. */
  gap?: 1 | 2 | 3 | 4 | 5 | 6;
  align?: CSSProperties["alignItems"];
  justify?: CSSProperties["justifyContent"];
}

function Flex({ as: Tag = "div", gap, align, justify, style, ...rest }: FlexProps): ReactNode {
  const spacing = gap && `var(--space-${gap})`;
  return (
    <Tag style={{ gap: spacing, alignItems: align, justifyContent: justify, ...style }} {...rest} />
  );
}

export function Stack({ className, ...rest }: FlexProps): ReactNode {
  return <Flex className={clsx(styles.stack, className)} {...rest} />;
}

export function Row({ wrap, className, ...rest }: FlexProps & { wrap?: boolean }): ReactNode {
  return <Flex className={clsx(styles.row, wrap && styles.wrap, className)} {...rest} />;
}
