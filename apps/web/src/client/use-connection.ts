import { useEffect, useState } from "react";
import { followCode } from "./address";
import type { Credentials } from "./api";
import { RoomConnection, type RoomSnapshot } from "./room-connection";

interface Line {
  connection: RoomConnection;
  snapshot: RoomSnapshot;
}

/** Ties a connection to the page: to its waking, its address and its reloading. */
export function useConnection(code: string, { seat, token }: Credentials): Line | undefined {
  const [line, setLine] = useState<Line>();

  useEffect(() => {
    const connection = new RoomConnection({ code, seat, token });
    let knownCode = code;
    const unsubscribe = connection.subscribe(() => {
      const { snapshot } = connection;
      setLine({ connection, snapshot });
      if (snapshot.outdated && snapshot.pending === 0) location.reload();
      if (!snapshot.view) return;
      followCode(knownCode, snapshot.view.code);
      knownCode = snapshot.view.code;
    });

    const listening = new AbortController();
    const wake = (): void => {
      if (!document.hidden) connection.wake();
    };
    document.addEventListener("visibilitychange", wake, listening);
    for (const event of ["pageshow", "online", "offline"]) addEventListener(event, wake, listening);

    return () => {
      listening.abort();
      unsubscribe();
      connection.close();
      setLine(undefined);
    };
  }, [code, seat, token]);

  return line;
}
