import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import styles from "./disclosure.module.css";

export function Disclosure({
  summary,
  className,
  children,
  ...rest
}: ComponentProps<"details"> & { summary: ReactNode }): ReactNode {
  return (
    <details className={clsx(styles.disclosure, className)} {...rest}>
      <summary>
        <ChevronRight />
        {summary}
      </summary>
      {children}
    </details>
  );
}
