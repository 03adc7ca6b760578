import {
  ACTIVITIES,
  type Command,
  commandSchema,
  isRefusal,
  type Refusal,
} from "@rollward/protocol";
import { z } from "zod";
import { parse } from "../parse";
import { afterPendingIo } from "../rooms/group-commit";
import type { Rooms } from "../rooms/types";
import type { RoomSockets } from "./room-sockets";
import type { SeatSocket } from "./seat-socket";

/** Only the frequent commands are compiled. All of them would add 0.2 s and 80 MB to a start. */
const COMPILED = new Map<unknown, z.ZodType<Command>>(
  commandSchema.options.flatMap((schema) => {
    const type = schema.shape.type.value;
    return type.startsWith("check.") ? [[type, z.compile(schema, { strict: true })] as const] : [];
  }),
);

function parseCommand(input: unknown): Command | Refusal {
  return parse(COMPILED.get((input as Partial<Command> | null)?.type) ?? commandSchema, input);
}

type Ack = (answer: object) => void;

/** Undefined if the client asked for no acknowledgement. */
function ackIn(values: unknown[]): Ack | undefined {
  const last = values.at(-1);
  return typeof last === "function" ? (last as Ack) : undefined;
}

/** Handles a connected socket's events. */
export function serveRequests(client: SeatSocket, roomSockets: RoomSockets, rooms: Rooms): void {
  const { socket, credential, budget, updateInAck } = client;
  const { pendingAcks } = roomSockets;
  const { id } = roomSockets.room;

  socket.on("command", async (...values) => {
    // Lets every ready socket be read first. Deciding commands in a batch takes less CPU.
    await afterPendingIo();
    const ack = ackIn(values);
    const command = parseCommand(values[0]);
    if (isRefusal(command)) return ack?.(command);
    // The broadcast sends the acknowledgement, which keeps this socket's updates in order.
    if (ack && updateInAck) pendingAcks.set(command, { client, ack });
    const answer = await rooms.submit(id, credential, command, budget);
    pendingAcks.delete(command);
    // Socket.io ignores this if the broadcast has acknowledged already.
    ack?.(isRefusal(answer) ? answer : { seq: answer.seq });
  });

  socket.on("sync", async (...values) => {
    const ack = ackIn(values);
    if (!ack) return;
    const room = await rooms.read(id);
    if (!roomSockets.has(client)) return;
    if (isRefusal(room)) return ack(room);
    if (values[0] === roomSockets.room.state.seq) return ack({});
    const overBudget = budget.refuseIfOver("sent");
    if (overBudget) ack(overBudget);
    else roomSockets.sendView(client, (view) => ack({ view }));
  });

  socket.on("activity", (value) => {
    const activity = ACTIVITIES.find((known) => known === value);
    if (activity) roomSockets.setActivity(client, activity);
  });
}
