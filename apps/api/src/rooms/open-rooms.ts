import { LRUCache } from "lru-cache";
import { RoomLog, type Storage } from "./room-log";
import { type LoopSettings, RoomLoop } from "./room-loop";
import type { RoomId } from "./types";

const MOST_CODES = 50_000;

/** The rooms in memory. They are only a cache: each is loaded on demand and dropped when idle. */
export class OpenRooms {
  readonly loops = new Map<RoomId, RoomLoop>();
  readonly #loading = new Map<RoomId, Promise<RoomLoop | undefined>>();
  readonly #ids = new LRUCache<string, RoomId>({
    max: MOST_CODES,
    fetchMethod: async (code) => (await this.#storage.store.findRoomId(code)) ?? undefined,
  });
  readonly #storage: Storage;
  readonly #settings: LoopSettings;

  constructor(storage: Storage, settings: LoopSettings) {
    this.#storage = storage;
    this.#settings = settings;
  }

  /** A table's sockets arrive together, and share one look at the database. */
  idOf(code: string): Promise<RoomId | undefined> {
    return this.#ids.fetch(code);
  }

  async load(id: RoomId): Promise<RoomLoop | undefined> {
    const known = this.loops.get(id) ?? this.#loading.get(id);
    if (known) return known;
    const loading = RoomLog.load(this.#storage, id)
      .then((log) => log && this.add(id, log))
      .finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  add(id: RoomId, log: RoomLog): RoomLoop {
    const loop = new RoomLoop(log, this.#settings);
    this.loops.set(id, loop);
    return loop;
  }

  /** Drops the rooms that nobody watches, and nobody has used since the last sweep. */
  sweep(): void {
    for (const [id, loop] of this.loops) {
      if (!loop.used && loop.queued === 0 && loop.log.watchers.size === 0) this.loops.delete(id);
      loop.used = false;
    }
  }
}
