import { ACTIVITIES, commandSchema, isRefusal } from "@rollward/protocol";
import { z } from "zod";
import { parse } from "../parse";
import { nextTurn } from "../rooms/next-turn";
import type { Rooms } from "../rooms/types";
import type { Gathering } from "./gathering";
import type { Guest } from "./guest";

const compiledCommand = z.compile(commandSchema, { strict: true });

type Ack = (answer: object) => void;

/** Undefined if the client asked for no acknowledgement. */
function ackIn(values: unknown[]): Ack | undefined {
  const last = values.at(-1);
  return typeof last === "function" ? (last as Ack) : undefined;
}

/** Answers whatever a connected socket asks. */
export function serveRequests(guest: Guest, gathering: Gathering, rooms: Rooms): void {
  const { socket, credential, account, updateInAck } = guest;
  const { askers } = gathering;
  const { id } = gathering.room;

  socket.on("command", async (...values) => {
    // Every socket is read first: commands cost less in a run than between system calls.
    await nextTurn();
    const ack = ackIn(values);
    const command = parse(compiledCommand, values[0]);
    if (isRefusal(command)) return ack?.(command);
    // The broadcast answers in its turn, which keeps this socket's updates in order.
    if (ack && updateInAck) askers.set(command, { guest, ack });
    const answer = await rooms.submit(id, credential, command, account);
    askers.delete(command);
    // Socket.io sends only the first answer.
    ack?.(isRefusal(answer) ? answer : { seq: answer.seq });
  });

  socket.on("sync", async (...values) => {
    const ack = ackIn(values);
    if (!ack) return;
    const room = await rooms.read(id);
    if (!gathering.has(guest)) return;
    if (isRefusal(room)) return ack(room);
    if (values[0] === gathering.room.state.seq) return ack({});
    const owing = account.refusal("sent");
    if (owing) ack(owing);
    else gathering.sendView(guest, (view) => ack({ view }));
  });

  socket.on("activity", (value) => {
    const activity = ACTIVITIES.find((known) => known === value);
    if (activity) gathering.setActivity(guest, activity);
  });
}
