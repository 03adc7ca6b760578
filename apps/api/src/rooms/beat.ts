import type { RoomId } from "./types";

const SPACING_MS = 10;

/**
 * Lets the rooms decide their commands together. A commit costs far more than a row, and they then
 * share one; the rules also run much faster back to back than between system calls, each of which
 * pushes them out of the processor's caches.
 */
export class Beat {
  #next: Promise<void> | undefined;
  #lastAt = 0;
  #lastRoom: RoomId | undefined;
  #shared = false;

  next(room: RoomId): Promise<void> {
    const sameRoom = room === this.#lastRoom;
    this.#lastRoom = room;
    if (this.#next) {
      this.#shared = true;
      return this.#next;
    }
    // A room that has the server to itself has nobody to wait for.
    const alone = sameRoom && !this.#shared;
    const wait = alone ? 0 : Math.floor(this.#lastAt + SPACING_MS - performance.now());
    this.#shared = false;
    this.#next = new Promise((resolve) => {
      const strike = (): void => {
        this.#next = undefined;
        this.#lastAt = performance.now();
        resolve();
      };
      if (wait > 0) setTimeout(strike, wait);
      else setImmediate(strike);
    });
    return this.#next;
  }
}
