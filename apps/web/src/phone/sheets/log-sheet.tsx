import type { LogPage } from "@rollward/protocol";
import type { ReactNode } from "react";
import { api } from "../../client/api";
import { useRoom } from "../../client/use-room";
import { Log } from "../../table/log";
import { Dialog } from "../../ui/dialog";
import type { SheetProps } from "../sheet-host";

export function LogSheet({ onClose }: SheetProps): ReactNode {
  return (
    <Dialog title="The story so far" onClose={onClose}>
      <Story />
    </Dialog>
  );
}

export function Story(): ReactNode {
  const { view, credentials } = useRoom();
  return (
    <Log
      view={view}
      loadOlder={(before) => api<LogPage>(`/rooms/${view.code}/log?before=${before}`, credentials)}
    />
  );
}
