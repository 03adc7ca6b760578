import { ACTIVITIES, commandSchema, isRefusal } from "@rollward/protocol";
import { parse } from "../parse";
import type { Rooms } from "../rooms/types";
import type { Guest } from "./guest";
import type { Table } from "./table";

type Reply = (answer: unknown) => void;

/** Socket.io puts the acknowledgement last, if the client asked for one. */
function replyIn(values: unknown[]): Reply | undefined {
  const last = values.at(-1);
  return typeof last === "function" ? (last as Reply) : undefined;
}

/** Answers whatever a connected socket asks. */
export function serveRequests(guest: Guest, table: Table, rooms: Rooms): void {
  const { socket, credential, acks } = guest;
  const { id } = table.room;

  socket.on("command", async (...values) => {
    const reply = replyIn(values);
    const command = parse(commandSchema, values[0]);
    if (isRefusal(command)) return reply?.(command);
    // The broadcast answers in its turn, which keeps this socket's updates in order.
    if (reply) acks?.set(command, reply);
    const answer = await rooms.submit(id, credential, command);
    acks?.delete(command);
    if (isRefusal(answer)) reply?.(answer);
    else if (answer.repeat || !acks) reply?.({ seq: answer.seq });
  });

  socket.on("sync", async (...values) => {
    const reply = replyIn(values);
    if (!reply) return;
    const room = await rooms.read(id);
    if (!table.guests.has(guest)) return;
    if (isRefusal(room)) return reply(room);
    reply(values[0] === table.room.state.seq ? {} : { view: table.viewFor(guest.seat) });
  });

  socket.on("activity", (value) => {
    const activity = ACTIVITIES.find((known) => known === value);
    if (activity) table.setActivity(guest, activity);
  });
}
