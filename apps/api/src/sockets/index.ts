import type { Server as HttpServer, IncomingMessage } from "node:http";
import { isRefusal, LIMITS, type Refusal, refuse, type SocketAuth } from "@rollward/protocol";
import { audienceOf } from "@rollward/room";
import { Server } from "socket.io";
import { z } from "zod";
import { parse } from "../parse";
import type { Account, Hold } from "../rooms/budgets";
import type { Credential, Log, Room, RoomId, Rooms } from "../rooms/types";
import { closeWhenFlooded, closeWhenUnread, meterIncoming } from "./connection-limits";
import { Gatherings } from "./gatherings";
import type { Guest, GuestSocket, SocketServer } from "./guest";
import { Outgoing } from "./outgoing";
import { parser } from "./parser";
import { serveRequests } from "./requests";

export interface SocketsOptions {
  rooms: Rooms;
  log: Log;
  /** Changes when the server is upgraded. */
  build: string;
  redisUrl?: string;
  rateLimits: boolean;
  allowOrigin(request: IncomingMessage): boolean;
  /** False if the sender's address has sent too many bytes, over HTTP and sockets together. */
  payForBytes(request: IncomingMessage, bytes: number): boolean;
  holdFor(request: IncomingMessage): Hold;
  authenticate(
    auth: SocketAuth,
    request: IncomingMessage,
  ): Promise<{ room: Room; credential: Credential; account: Account } | Refusal>;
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
  const io: SocketServer = new Server(server, {
    serveClient: false,
    parser,
    maxHttpBufferSize: LIMITS.bodyBytes,
    allowRequest: (request, decide) => decide(null, options.allowOrigin(request)),
  });
  const outgoing = new Outgoing();
  const gatherings = new Gatherings(io, outgoing, rooms);
  if (redisUrl) {
    // The Redis client is large, and a single node does without it.
    const { Relay } = await import("../cluster/relay");
    gatherings.relay = new Relay(redisUrl, gatherings, log);
  }
  io.engine.on("connection", closeWhenUnread);
  if (rateLimits) {
    io.engine.on("connection", closeWhenFlooded);
    io.engine.use((request: IncomingMessage, _response: unknown, next: () => void) => {
      meterIncoming(request, (bytes) => options.payForBytes(request, bytes));
      next();
    });
  }

  async function identify(socket: GuestSocket): Promise<Arrival | Refusal> {
    const auth = parse(authSchema, socket.handshake.auth);
    if (isRefusal(auth)) return auth;
    const known = await options.authenticate(auth, socket.request);
    if (isRefusal(known)) return known;
    const { room, credential, account } = known;
    const seat = credential(room.state);
    if (isRefusal(seat)) return seat;
    const present = gatherings.get(room.id)?.guests ?? [];
    const alike = present.filter((other) => other.seat === seat);
    if (rateLimits && alike.length >= SOCKETS_PER_SEAT) return CROWDED;
    const guest: Guest = {
      socket,
      shortcut: outgoing.shortcutTo(socket.conn),
      credential,
      account,
      hold: options.holdFor(socket.request),
      seat,
      audience: audienceOf(seat),
      activity: "here",
      updateInAck: auth.updateInAck ?? false,
    };
    return { roomId: room.id, guest };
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
    const { roomId, guest } = socket.data as Arrival;
    const gathering = gatherings.open(roomId);
    // The room was deleted a moment ago, as the client will hear when it tries again.
    if (!gathering) return void socket.conn.close();
    socket.on("disconnect", () => gatherings.leave(gathering, guest));
    // Sockets that were let in together are each asked again, just before their view is built.
    const sockets = gathering.guests.length + 1;
    if (guest.account.refusal("sent") ?? gatherings.holdShare(guest, roomId, sockets)) {
      return void socket.conn.close();
    }
    serveRequests(guest, gathering, rooms);
    gathering.admit(guest, build);
  });

  return {
    count: () => io.sockets.sockets.size,
    reachesRedis: () => gatherings.relay?.connected,
    async close() {
      // Lets the answers to the last commands go out first.
      await new Promise(setImmediate);
      io.engine.close();
      await gatherings.relay?.close();
    },
  };
}
