import {
  type Audience,
  type Board,
  type Seat,
  type SeatDice,
  type Update,
  updateBetween,
} from "@rollward/protocol";
import { board, entryOf, seatDice } from "@rollward/room";
import type { Commit, Room } from "../rooms/types";
import type { Guest } from "./guest";
import { encode, type Message, send } from "./wire";

interface Telling {
  board: Board;
  update: Update;
  message?: Message;
}

/** Tells a room's sockets of each commit: one update per audience, and a seat's seed to it alone. */
export class Broadcast {
  #last: Partial<Record<Audience, Telling>> = {};

  tell(guests: Iterable<Guest>, before: Room, commit: Commit): void {
    const tellings: Partial<Record<Audience, Telling>> = {};
    for (const guest of guests) {
      const { audience, acks } = guest;
      tellings[audience] ??= this.#telling(audience, before, commit);
      const telling = tellings[audience];
      const dice = revealedDice(guest.seat, before, commit);
      const ack = commit.command && acks?.get(commit.command);
      if (ack) {
        ack({ ...telling.update, dice });
      } else if (dice) {
        send(guest.socket, encode("update", { ...telling.update, dice }));
      } else {
        telling.message ??= encode("update", telling.update);
        send(guest.socket, telling.message);
      }
    }
    this.#last = tellings;
  }

  #telling(audience: Audience, before: Room, { row, state }: Commit): Telling {
    const was = this.#last[audience]?.board ?? board(before.state, audience);
    const now = board(state, audience);
    return { board: now, update: updateBetween(was, now, row.seq, entryOf(row, audience)) };
  }
}

function revealedDice(seat: Seat, before: Room, { state }: Commit): SeatDice | undefined {
  if (state.seeds[seat] === before.state.seeds[seat]) return undefined;
  return seatDice(state, seat, before.dice);
}
