import { type Audience, type Board, type Update, updateBetween } from "@rollward/protocol";
import { board, type RoomState, seatDice } from "@rollward/room";
import type { Commit, Room } from "../rooms/types";
import type { Guest } from "./guest";
import { encodeAck, encodeUpdate, Json, type Message, send } from "./wire";

interface Telling {
  update: Json<Update>;
  message: Message | undefined;
}

/** Tells a room's sockets of each commit: one update per audience, and a seat's seed to it alone. */
export class Broadcast {
  readonly #shown: Partial<Record<Audience, { seq: number; board: Board }>> = {};

  tell(guests: Iterable<Guest>, before: Room, { state, command }: Commit): void {
    const tellings: Partial<Record<Audience, Telling>> = { dm: undefined, table: undefined };
    for (const { socket, seat, audience, acks } of guests) {
      tellings[audience] ??= this.#telling(audience, before.state, state);
      const telling = tellings[audience];
      const rolled = state.seeds[seat] !== before.state.seeds[seat];
      const own = rolled && telling.update.with("dice", seatDice(state, seat, before.dice));
      const ack = command && acks?.get(command);
      if (ack) {
        send(socket, encodeAck(ack, own || telling.update));
      } else if (own) {
        send(socket, encodeUpdate(own));
      } else {
        telling.message ??= encodeUpdate(telling.update);
        send(socket, telling.message);
      }
    }
  }

  #telling(audience: Audience, before: RoomState, after: RoomState): Telling {
    const shown = this.#shown[audience];
    const was = shown?.seq === before.seq ? shown.board : board(before, audience);
    const now = board(after, audience);
    this.#shown[audience] = { seq: after.seq, board: now };
    const log = after.log[audience];
    const entry = log === before.log[audience] ? undefined : log.at(-1);
    return { update: Json.of(updateBetween(was, now, after.seq, entry)), message: undefined };
  }
}
