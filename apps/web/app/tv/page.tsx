import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DisplayPage } from "../../src/display/display-page";

export const metadata: Metadata = { title: "Table display" };

export default function Page(): ReactNode {
  return <DisplayPage />;
}
