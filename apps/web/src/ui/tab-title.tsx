import Head from "next/head";
import { memo, type ReactNode } from "react";

/** The latest to be drawn wins. Next would write over a `document.title` that was set by hand. */
export const TabTitle = memo(function TabTitle({ text }: { text: string }): ReactNode {
  return (
    <Head>
      <title>{text}</title>
    </Head>
  );
});
