import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DmPage } from "../../src/dashboard/dm-page";

export const metadata: Metadata = { title: "DM" };

export default function Page(): ReactNode {
  return <DmPage />;
}
