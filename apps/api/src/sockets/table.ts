import {
  type Activity,
  DISPLAY,
  type Dismissal,
  DM,
  type Presence,
  type RoomView,
  type Seat,
} from "@rollward/protocol";
import { view } from "@rollward/room";
import type { Commit, Room, Watcher } from "../rooms/types";
import { broadcast } from "./broadcast";
import type { Guest } from "./guest";
import { presenceOf, RemotePresence } from "./presence";
import { encode, type Message } from "./wire";

/** Comings and goings this close together are told as one. */
const PRESENCE_DELAY_MS = 50;

/** The sockets that one room has on this node, and what they are told. */
export class Table implements Watcher {
  readonly guests = new Set<Guest>();
  readonly elsewhere = new RemotePresence();
  room: Room;
  readonly #onPresence: () => void;
  #presenceTimer: NodeJS.Timeout | undefined;
  #presenceIsNews = false;

  /** `onPresence` hears when this node's own share of the presence has changed. */
  constructor(room: Room, onPresence: () => void) {
    this.room = room;
    this.#onPresence = onPresence;
  }

  /** The guest's key may have been revoked while it was connecting. */
  admit(guest: Guest, build: string): void {
    this.guests.add(guest);
    if (this.#dismissIfBarred(guest)) return;
    guest.line.send(encode("view", this.viewFor(guest.seat), { build }));
    this.#localPresenceChanged();
  }

  leave(guest: Guest): void {
    if (this.guests.delete(guest)) this.#localPresenceChanged();
  }

  setActivity(guest: Guest, activity: Activity): void {
    if (guest.activity === activity) return;
    guest.activity = activity;
    this.#localPresenceChanged();
  }

  viewFor(seat: Seat): RoomView {
    return view(this.room.state, seat, this.room.dice);
  }

  committed(commit: Commit): void {
    const before = this.room;
    this.room = { ...before, state: commit.state };
    if (commit.state.keys !== before.state.keys) {
      for (const guest of this.guests) this.#dismissIfBarred(guest);
    }
    broadcast(this.guests, before, commit);
  }

  deleted(): void {
    for (const guest of this.guests) this.#dismiss(guest, "deleted");
  }

  pulse(): void {
    this.#sendToAll(encode("pulse", this.room.state.seq));
  }

  localPresence(): Presence {
    return presenceOf([...this.guests].map(({ seat, activity }) => [seat, activity]));
  }

  presenceChanged(): void {
    this.#presenceTimer ??= setTimeout(() => {
      this.#presenceTimer = undefined;
      const sightings = [...Object.entries(this.localPresence()), ...this.elsewhere.sightings()];
      this.#sendToAll(encode("presence", presenceOf(sightings)));
      if (this.#presenceIsNews) this.#onPresence();
      this.#presenceIsNews = false;
    }, PRESENCE_DELAY_MS).unref();
  }

  #localPresenceChanged(): void {
    this.#presenceIsNews = true;
    this.presenceChanged();
  }

  #sendToAll(message: Message): void {
    for (const { line } of this.guests) line.send(message);
  }

  #dismissIfBarred(guest: Guest): boolean {
    const { state } = this.room;
    const { seat, credential } = guest;
    if (credential(state) === seat) return false;
    const seated = seat === DM || seat === DISPLAY || state.members.some(({ id }) => id === seat);
    this.#dismiss(guest, seated ? "signed-out" : "removed");
    return true;
  }

  #dismiss(guest: Guest, reason: Dismissal): void {
    this.leave(guest);
    guest.line.send(encode("dismissed", reason));
    guest.line.hangUp();
  }
}
