"use client";

import { type Dismissal, isRefusal, type Refusal } from "@rollward/protocol";
import { type ReactNode, useMemo, useState } from "react";
import type { Credentials } from "./api";
import { useConnection } from "./use-connection";
import { type Room, RoomContext } from "./use-room";

interface RoomProviderProps extends Credentials {
  code: string;
  /** Shown in place of the plain notice once the seat is gone or refused. */
  whenEnded?: (reason: Dismissal | Refusal) => ReactNode;
  children: ReactNode;
}

/** Connects as one seat. The children are shown once there is a view. */
export function RoomProvider({
  code,
  seat,
  token,
  whenEnded,
  children,
}: RoomProviderProps): ReactNode {
  const line = useConnection(code, { seat, token });
  const connection = line?.connection;
  const [refused, setRefused] = useState<string>();

  const actions = useMemo<Pick<Room, "credentials" | "send" | "setActivity"> | undefined>(
    () =>
      connection && {
        credentials: { seat, token },
        setActivity: (activity) => connection.setActivity(activity),
        send: async (order, { quiet } = {}) => {
          const answer = await connection.send(order);
          if (isRefusal(answer) && !quiet) setRefused(answer.error.message);
          return answer;
        },
      },
    [connection, seat, token],
  );

  if (line?.snapshot.ended) return whenEnded?.(line.snapshot.ended);
  if (!line?.snapshot.view || !actions) return null;
  const { view, presence, connection: status, pending } = line.snapshot;
  return (
    <RoomContext value={{ view, presence, connection: status, busy: pending > 0, ...actions }}>
      <p role="alert">{refused}</p>
      {children}
    </RoomContext>
  );
}
