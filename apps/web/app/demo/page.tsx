import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Demo } from "../../src/landing/demo/demo";

export const metadata: Metadata = { title: "Demo" };

export default function Page(): ReactNode {
  return <Demo />;
}
