import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PlayerPage } from "../../src/join/player-page";

export const metadata: Metadata = { title: "Join the table" };

export default function Page(): ReactNode {
  return <PlayerPage />;
}
