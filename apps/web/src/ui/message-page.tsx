import type { ReactNode } from "react";
import { Logo } from "./logo";
import styles from "./message-page.module.css";

interface MessagePageProps {
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}

/** A whole page with one thing to say: loading, not found, no longer yours. */
export function MessagePage({ title, children, action }: MessagePageProps): ReactNode {
  return (
    <main className={styles.page}>
      <Logo />
      <h1>{title}</h1>
      {children && <p>{children}</p>}
      {action}
    </main>
  );
}
