import type { News, Relay } from "../cluster/relay";
import type { RoomId, Rooms } from "../rooms/types";
import type { Guest } from "./guest";
import { Table } from "./table";

export const PULSE_MS = 15_000;

/** The rooms that have sockets on this node, kept in step with the other nodes. */
export class Tables {
  relay: Relay | undefined;
  readonly #open = new Map<RoomId, { table: Table; pulsing: NodeJS.Timeout }>();
  readonly #rooms: Rooms;

  constructor(rooms: Rooms) {
    this.#rooms = rooms;
    rooms.onChange((room, seq) => this.relay?.tell({ kind: "change", room, seq }));
  }

  get(id: RoomId): Table | undefined {
    return this.#open.get(id)?.table;
  }

  /** Undefined if the room has gone since it was read. */
  open(id: RoomId): Table | undefined {
    const room = this.#rooms.peek(id);
    if (!room || this.#open.has(id)) return room && this.get(id);
    const table = new Table(room, () => this.#announce(table));
    const pulsing = setInterval(() => this.#pulse(table), PULSE_MS).unref();
    this.#open.set(id, { table, pulsing });
    this.#rooms.watch(id, table);
    this.relay?.follow(id);
    return table;
  }

  leave(table: Table, guest: Guest): void {
    table.leave(guest);
    const { id } = table.room;
    const entry = this.#open.get(id);
    if (table.guests.size > 0 || entry?.table !== table) return;
    clearInterval(entry.pulsing);
    this.#open.delete(id);
    this.#rooms.unwatch(id, table);
    this.#announce(table);
    this.relay?.unfollow(id);
  }

  /** News only says where to look. What the sockets are told always comes from the database. */
  hear(news: News, node: string): void {
    const table = this.get(news.room);
    if (!table) return;
    if (news.kind === "change") {
      if ((news.seq ?? Infinity) > table.room.state.seq) void this.#rooms.read(news.room);
      return;
    }
    if (table.elsewhere.hear(node, news.presence)) table.presenceChanged();
    if (news.asking) this.#announce(table);
  }

  /** For a room whose news may have been missed: before its channel opened, or without Redis. */
  catchUp(id: RoomId): void {
    const table = this.get(id);
    if (!table) return;
    void this.#rooms.read(id);
    this.#announce(table, true);
  }

  async #pulse(table: Table): Promise<void> {
    this.#announce(table);
    if (table.elsewhere.forgetSilent()) table.presenceChanged();
    await this.#rooms.read(table.room.id);
    table.pulse();
  }

  #announce(table: Table, asking = false): void {
    this.relay?.tell({
      kind: "presence",
      room: table.room.id,
      presence: table.localPresence(),
      asking,
    });
  }
}
