import type { Activity, Audience, ClientEvents, Seat, ServerEvents } from "@rollward/protocol";
import type { Server, Socket } from "socket.io";
import type { Account, Hold } from "../rooms/budgets";
import type { Credential } from "../rooms/types";
import type { Shortcut } from "./shortcut";

/** What a client sends has yet to be checked. */
type Unchecked = Record<keyof ClientEvents, (...values: unknown[]) => void>;
export type SocketServer = Server<Unchecked, ServerEvents>;
export type GuestSocket = Socket<Unchecked, ServerEvents>;

/** One connected socket of a seat. */
export interface Guest {
  socket: GuestSocket;
  shortcut: Shortcut;
  credential: Credential;
  account: Account;
  /** Counts the socket, and its share of the room, against its address. */
  hold: Hold;
  seat: Seat;
  audience: Audience;
  activity: Activity;
  updateInAck: boolean;
}
