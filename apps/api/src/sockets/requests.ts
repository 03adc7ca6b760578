import { ACTIVITIES, commandSchema, isRefusal } from "@rollward/protocol";
import { z } from "zod";
import { parse } from "../parse";
import type { Rooms } from "../rooms/types";
import type { Guest, GuestSocket } from "./guest";
import type { Table } from "./table";
import { AckId, encodeAck, Json } from "./wire";

const compiledCommand = z.compile(commandSchema, { strict: true });

/** Undefined if the client asked for no acknowledgement. */
function ackIn(values: unknown[]): AckId | undefined {
  const last = values.at(-1);
  return last instanceof AckId ? last : undefined;
}

/** Answers whatever a connected socket asks. */
export function serveRequests(socket: GuestSocket, guest: Guest, table: Table, rooms: Rooms): void {
  const { line, credential, acks } = guest;
  const { id } = table.room;

  function reply(ack: AckId | undefined, answer: object): void {
    if (ack) line.send(encodeAck(ack, Json.of(answer)));
  }

  socket.on("command", async (...values) => {
    const ack = ackIn(values);
    const command = parse(compiledCommand, values[0]);
    if (isRefusal(command)) return reply(ack, command);
    // The broadcast answers in its turn, which keeps this socket's updates in order.
    if (ack) acks?.set(command, ack);
    const answer = await rooms.submit(id, credential, command);
    acks?.delete(command);
    if (isRefusal(answer)) reply(ack, answer);
    else if (answer.repeat || !acks) reply(ack, { seq: answer.seq });
  });

  socket.on("sync", async (...values) => {
    const ack = ackIn(values);
    if (!ack) return;
    const room = await rooms.read(id);
    if (!table.guests.has(guest)) return;
    if (isRefusal(room)) return reply(ack, room);
    reply(ack, values[0] === table.room.state.seq ? {} : { view: table.viewFor(guest.seat) });
  });

  socket.on("activity", (value) => {
    const activity = ACTIVITIES.find((known) => known === value);
    if (activity) table.setActivity(guest, activity);
  });
}
