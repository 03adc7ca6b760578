import { setImmediate } from "node:timers/promises";

let next: Promise<void> | undefined;

/** Settles once the event loop has read every socket. All who wait for it then go on together. */
export function nextTurn(): Promise<void> {
  next ??= setImmediate().then(() => {
    next = undefined;
  });
  return next;
}
