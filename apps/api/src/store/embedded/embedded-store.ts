import { mkdirSync } from "node:fs";
import type { Socket } from "node:net";
import { pipeline } from "node:stream/promises";
import { backupLines } from "../backup/format";
import type { OpenStore } from "../create-store";
import { ExplainedError } from "../explained-error";
import { lockDirectory, reachHolder } from "./directory-lock";
import { openThreadedStore } from "./threaded-store";

/** The lines of a backup from the running Rollward that holds `dataDir`, if one does. */
export async function askHolderForBackup(dataDir: string): Promise<Socket | undefined> {
  const holder = await reachHolder(dataDir);
  holder?.write("backup");
  return holder;
}

async function claim(dataDir: string, onCall: (socket: Socket) => void): Promise<() => void> {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return await lockDirectory(dataDir, onCall);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new ExplainedError(
      `Cannot keep data in ${dataDir} (${code}): choose a directory of your own, on a local disk, with --data-dir.`,
    );
  }
}

export async function openEmbeddedStore(dataDir: string): Promise<OpenStore> {
  let store: OpenStore | undefined;
  // No other process can open the files, so this one makes their backups. A caller that says
  // nothing was only asking whether the lock is held.
  const release = await claim(dataDir, (caller) =>
    caller.once("data", () => {
      if (store) pipeline(backupLines(store), caller).catch(() => caller.destroy());
      else caller.end();
    }),
  );
  try {
    store = await openThreadedStore(dataDir);
  } catch (error) {
    release();
    throw error;
  }
  const { close } = store;
  return { ...store, close: () => close().finally(release) };
}
