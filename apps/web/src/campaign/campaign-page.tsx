"use client";

import { type ChallengePage, DM, type Door, isRefusal, type RoomView } from "@rollward/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { codeInAddress } from "../client/address";
import { useAnswer } from "../client/use-answer";
import { LinkButton } from "../ui/button";
import { MessagePage } from "../ui/message-page";
import { Campaign } from "./campaign";

export function CampaignPage(): ReactNode {
  const [code, setCode] = useState<string>();
  useEffect(() => setCode(codeInAddress()), []);

  const door = useAnswer<Door>(code === undefined ? undefined : `/rooms/${code}/door`);
  const seats = door && !isRefusal(door) ? door.seats : undefined;
  const seat = seats?.includes(DM) ? DM : seats?.[0];
  const view = useAnswer<RoomView>(seat && `/rooms/${code}`, seat);
  const past = useAnswer<ChallengePage>(seat && `/rooms/${code}/challenges`, seat);

  const refusal = [door, view, past].find(isRefusal);
  if (refusal) {
    return (
      <MessagePage
        title="This campaign cannot be opened"
        action={<LinkButton href="/">Back to the start</LinkButton>}
      >
        {refusal.error.message}
      </MessagePage>
    );
  }
  if (seats && !seat) {
    return (
      <MessagePage
        title="This tale is for those at the table"
        action={
          <LinkButton href={`/r/${code}`} variant="primary">
            Take a seat
          </LinkButton>
        }
      />
    );
  }
  if (!view || !past || isRefusal(view) || isRefusal(past)) {
    return <MessagePage title="Opening the chronicle…" />;
  }
  return <Campaign view={view} firstPage={past} />;
}
