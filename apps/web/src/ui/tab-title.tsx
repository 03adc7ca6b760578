import Head from "next/head";
import type { ReactNode } from "react";

/**
 * Next would write over a `document.title` that was set by hand. Of its own titles the latest to be
 * drawn wins, so this must be drawn whenever the app is, and cannot be memoised.
 */
export function TabTitle({ text }: { text: string }): ReactNode {
  return (
    <Head>
      <title>{text}</title>
    </Head>
  );
}
