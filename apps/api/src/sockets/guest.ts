import type {
  Activity,
  Audience,
  ClientEvents,
  Seat,
  ServerEvents,
  Update,
} from "@rollward/protocol";
import type { Socket } from "socket.io";
import type { AnyCommand, Credential } from "../rooms/types";
import type { Json } from "./wire";

/** What a client sends has yet to be checked. */
export type Unchecked = Record<keyof ClientEvents, (...values: unknown[]) => void>;
export type GuestSocket = Socket<Unchecked, ServerEvents>;

type Ack = (update: Json<Update>) => void;

/** One connected socket of a seat. */
export interface Guest {
  socket: GuestSocket;
  credential: Credential;
  seat: Seat;
  audience: Audience;
  activity: Activity;
  /** Under `updateInAck`: its commands that are under way, each with the way to answer it. */
  acks?: Map<AnyCommand, Ack>;
}
