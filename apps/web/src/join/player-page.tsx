"use client";

import { isRefusal } from "@rollward/protocol";
import { lazy, type ReactNode, Suspense } from "react";
import { RoomProvider } from "../client/room-provider";
import { Phone } from "../phone/phone";
import { LinkButton } from "../ui/button";
import { MessagePage } from "../ui/message-page";
import { useDoor } from "./use-door";

const Doorway = lazy(async () => ({ default: (await import("./doorway")).Doorway }));

const FINDING = <MessagePage title="Finding your table…" />;

/** `/r/CODE`: the door for a stranger, and the game for a device with a seat. */
export function PlayerPage(): ReactNode {
  const { door, seat, enter } = useDoor();
  if (!door) return FINDING;

  if (isRefusal(door)) {
    const { code, message } = door.error;
    if (code === "unavailable") return <MessagePage title="Still knocking…">{message}</MessagePage>;
    return (
      <MessagePage
        title={code === "not-found" ? "No table has this code" : "The door will not open"}
        action={
          <LinkButton variant="primary" href="/">
            Enter a code
          </LinkButton>
        }
      >
        {code === "not-found" ? "Check it with your DM, who may have replaced the link." : message}
      </MessagePage>
    );
  }

  if (!seat) {
    return (
      <Suspense fallback={FINDING}>
        <Doorway door={door} enter={enter} />
      </Suspense>
    );
  }
  return (
    <RoomProvider key={seat} code={door.code} seat={seat}>
      <Phone onStandUp={() => enter(null)} />
    </RoomProvider>
  );
}
