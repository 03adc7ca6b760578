import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CampaignPage } from "../../src/campaign/campaign-page";

export const metadata: Metadata = { title: "Campaign" };

export default function Page(): ReactNode {
  return <CampaignPage />;
}
