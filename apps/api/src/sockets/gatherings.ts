import type { Refusal } from "@rollward/protocol";
import type { News, Relay } from "../cluster/relay";
import type { RoomId, Rooms } from "../rooms/types";
import { Gathering } from "./gathering";
import type { Guest, SocketServer } from "./guest";
import type { Outgoing } from "./outgoing";

export const PULSE_MS = 15_000;

/** What an idle socket takes of the memory. */
const SOCKET_BYTES = 40_000;

/** The rooms that have sockets on this node, kept in step with the other nodes. */
export class Gatherings {
  relay: Relay | undefined;
  readonly #open = new Map<RoomId, { gathering: Gathering; pulsing: NodeJS.Timeout }>();
  readonly #io: SocketServer;
  readonly #outgoing: Outgoing;
  readonly #rooms: Rooms;

  constructor(io: SocketServer, outgoing: Outgoing, rooms: Rooms) {
    this.#io = io;
    this.#outgoing = outgoing;
    this.#rooms = rooms;
    rooms.onChange((room, seq) => this.relay?.tell({ kind: "change", room, seq }));
  }

  get(id: RoomId): Gathering | undefined {
    return this.#open.get(id)?.gathering;
  }

  /** Undefined if the room has gone since it was read. */
  open(id: RoomId): Gathering | undefined {
    const room = this.#rooms.peek(id);
    if (!room || this.#open.has(id)) return room && this.get(id);
    const gathering = new Gathering(this.#io, this.#outgoing, room, () =>
      this.#announce(gathering),
    );
    const pulsing = setInterval(() => this.#pulse(gathering), PULSE_MS).unref();
    this.#open.set(id, { gathering, pulsing });
    this.#rooms.watch(id, gathering);
    this.relay?.follow(id);
    return gathering;
  }

  /** Sockets keep their room in memory, so each answers for a share of it. */
  holdShare({ hold }: Guest, id: RoomId, sockets: number): Refusal | undefined {
    return hold(SOCKET_BYTES + this.#rooms.weightOf(id) / sockets);
  }

  leave(gathering: Gathering, guest: Guest): void {
    guest.hold(0);
    gathering.leave(guest);
    const { id } = gathering.room;
    const entry = this.#open.get(id);
    if (gathering.guests.length > 0 || entry?.gathering !== gathering) return;
    clearInterval(entry.pulsing);
    this.#open.delete(id);
    this.#rooms.unwatch(id, gathering);
    this.#announce(gathering);
    this.relay?.unfollow(id);
  }

  /** News only says where to look. What the sockets are told always comes from the database. */
  hear(news: News, node: string): void {
    const gathering = this.get(news.room);
    if (!gathering) return;
    if (news.kind === "change") {
      if ((news.seq ?? Infinity) > gathering.room.state.seq) void this.#rooms.read(news.room);
      return;
    }
    if (gathering.elsewhere.hear(node, news.presence)) gathering.presenceChanged();
    if (news.asking) this.#announce(gathering);
  }

  /** For a room whose news may have been missed: before its channel opened, or without Redis. */
  catchUp(id: RoomId): void {
    const gathering = this.get(id);
    if (!gathering) return;
    void this.#rooms.read(id);
    this.#announce(gathering, true);
  }

  async #pulse(gathering: Gathering): Promise<void> {
    const { room, guests } = gathering;
    for (const guest of guests) {
      if (this.holdShare(guest, room.id, guests.length)) guest.socket.conn.close(true);
    }
    this.#announce(gathering);
    if (gathering.elsewhere.forgetSilent()) gathering.presenceChanged();
    await this.#rooms.read(gathering.room.id);
    gathering.pulse();
  }

  #announce(gathering: Gathering, asking = false): void {
    this.relay?.tell({
      kind: "presence",
      room: gathering.room.id,
      presence: gathering.localPresence(),
      asking,
    });
  }
}
