import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LibraryPage } from "../../src/prepare/library-page";

export const metadata: Metadata = { title: "Your challenges" };

export default function Page(): ReactNode {
  return <LibraryPage />;
}
