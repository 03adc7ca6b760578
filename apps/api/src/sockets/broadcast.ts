import { type Audience, type Update, updateBetween } from "@rollward/protocol";
import { type RoomState, seatDice } from "@rollward/room";
import type { Commit, Room } from "../rooms/types";
import type { Guest } from "./guest";
import { encodeAck, encodeUpdate, Json, type Message } from "./wire";

interface Telling {
  update: Json<Update>;
  message: Message | undefined;
}

/** Tells a room's sockets of a commit: one update per audience, and a seat's seed to it alone. */
export function broadcast(guests: Iterable<Guest>, before: Room, { state, command }: Commit): void {
  const tellings: Partial<Record<Audience, Telling>> = { dm: undefined, table: undefined };
  for (const { line, seat, audience, acks } of guests) {
    tellings[audience] ??= { update: updateFor(audience, before, state), message: undefined };
    const telling = tellings[audience];
    const rolled = state.seeds[seat] !== before.state.seeds[seat];
    const own = rolled && telling.update.with("dice", seatDice(state, seat, before.dice));
    const ack = command && acks?.get(command);
    if (ack) {
      line.send(encodeAck(ack, own || telling.update));
    } else if (own) {
      line.send(encodeUpdate(own));
    } else {
      telling.message ??= encodeUpdate(telling.update);
      line.send(telling.message);
    }
  }
}

function updateFor(
  audience: Audience,
  { state: before, boardOf }: Room,
  after: RoomState,
): Json<Update> {
  const log = after.log[audience];
  const entry = log === before.log[audience] ? undefined : log.at(-1);
  return Json.of(
    updateBetween(boardOf(before, audience), boardOf(after, audience), after.seq, entry),
  );
}
