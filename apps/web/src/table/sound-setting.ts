import { useSyncExternalStore } from "react";
import { recall, remember } from "../client/storage";

const listeners = new Set<() => void>();

export function soundIsOn(): boolean {
  return recall<boolean>("sound") ?? false;
}

/** Call it from a tap: a browser lets a page make sound only after one. */
export async function setSound(on: boolean): Promise<void> {
  remember("sound", on);
  for (const listener of listeners) listener();
  if (on) (await import("./sound")).playSample();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useSound(): boolean {
  return useSyncExternalStore(subscribe, soundIsOn, () => false);
}
