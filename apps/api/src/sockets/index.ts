import type { Server as HttpServer, IncomingMessage } from "node:http";
import {
  isRefusal,
  LIMITS,
  type Refusal,
  refuse,
  type ServerEvents,
  type SocketAuth,
} from "@rollward/protocol";
import { audienceOf } from "@rollward/room";
import { Server } from "socket.io";
import { z } from "zod";
import { parse } from "../parse";
import type { Credential, Log, Room, RoomId, Rooms } from "../rooms/types";
import { closeWhenFlooded } from "./floods";
import type { Guest, GuestSocket, Unchecked } from "./guest";
import { Line } from "./line";
import { serveRequests } from "./requests";
import { Tables } from "./tables";
import { parser } from "./wire";

export interface SocketsOptions {
  rooms: Rooms;
  log: Log;
  /** Changes when the server is upgraded. */
  build: string;
  redisUrl?: string;
  rateLimits: boolean;
  allowOrigin(request: IncomingMessage): boolean;
  authenticate(
    auth: SocketAuth,
    request: IncomingMessage,
  ): Promise<{ room: Room; credential: Credential } | Refusal>;
}

export interface Sockets {
  count(): number;
  /** Undefined on a single node. */
  reachesRedis(): boolean | undefined;
  /** Drops every connection in a way that makes its client come back. The HTTP server stays. */
  close(): Promise<void>;
}

interface Arrival {
  roomId: RoomId;
  guest: Guest;
}

export const SOCKETS_PER_SEAT = 50;
const CROWDED = refuse("rate-limited", "This seat is open on too many screens. Close a few.");
const UNEXPECTED = refuse("unavailable", "Rollward could not seat you. Try again in a moment.");

const authSchema = z.object({
  code: z.string().max(LIMITS.name),
  token: z.string().max(200).optional(),
  seat: z.string().max(LIMITS.name).optional(),
  updateInAck: z.boolean().optional(),
}) satisfies z.ZodType<SocketAuth>;

export async function attachSockets(server: HttpServer, options: SocketsOptions): Promise<Sockets> {
  const { rooms, log, build, redisUrl, rateLimits } = options;
  const io = new Server<Unchecked, ServerEvents, object, Arrival>(server, {
    parser,
    serveClient: false,
    maxHttpBufferSize: LIMITS.bodyBytes,
    allowRequest: (request, decide) => decide(null, options.allowOrigin(request)),
  });
  const tables = new Tables(rooms);
  if (redisUrl) {
    // The Redis client is large, and a single node does without it.
    const { Relay } = await import("../cluster/relay");
    tables.relay = new Relay(redisUrl, tables, log);
  }
  if (rateLimits) io.engine.on("connection", closeWhenFlooded);

  async function identify(socket: GuestSocket): Promise<Arrival | Refusal> {
    const auth = parse(authSchema, socket.handshake.auth);
    if (isRefusal(auth)) return auth;
    const known = await options.authenticate(auth, socket.request);
    if (isRefusal(known)) return known;
    const { room, credential } = known;
    const seat = credential(room.state);
    if (isRefusal(seat)) return seat;
    const alike = [...(tables.get(room.id)?.guests ?? [])].filter((other) => other.seat === seat);
    if (rateLimits && alike.length >= SOCKETS_PER_SEAT) return CROWDED;
    const audience = audienceOf(seat);
    const acks = auth.updateInAck ? new Map() : undefined;
    return {
      roomId: room.id,
      guest: { line: new Line(socket), credential, seat, audience, activity: "here", acks },
    };
  }

  io.use(async (socket, next) => {
    const arrival = await identify(socket).catch((err: unknown) => {
      log.error({ err }, "socket not identified");
      return UNEXPECTED;
    });
    if (isRefusal(arrival))
      return next(Object.assign(new Error(arrival.error.message), { data: arrival }));
    socket.data = arrival;
    next();
  });

  io.on("connection", (socket) => {
    const { roomId, guest } = socket.data;
    const table = tables.open(roomId);
    // The room was deleted a moment ago, as the client will hear when it tries again.
    if (!table) return void socket.conn.close();
    socket.on("disconnect", () => tables.leave(table, guest));
    serveRequests(socket, guest, table, rooms);
    table.admit(guest, build);
  });

  return {
    count: () => io.sockets.sockets.size,
    reachesRedis: () => tables.relay?.connected,
    async close() {
      // Lets the answers to the last commands go out first.
      await new Promise(setImmediate);
      io.engine.close();
      await tables.relay?.close();
    },
  };
}
