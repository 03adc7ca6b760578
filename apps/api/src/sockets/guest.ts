import type { Activity, Audience, ClientEvents, Seat, ServerEvents } from "@rollward/protocol";
import type { Socket } from "socket.io";
import type { AnyCommand, Credential } from "../rooms/types";
import type { Line } from "./line";
import type { AckId } from "./wire";

/** What a client sends has yet to be checked. */
export type Unchecked = Record<keyof ClientEvents, (...values: unknown[]) => void>;
export type GuestSocket = Socket<Unchecked, ServerEvents>;

/** One connected socket of a seat. */
export interface Guest {
  line: Line;
  credential: Credential;
  seat: Seat;
  audience: Audience;
  activity: Activity;
  /** Under `updateInAck`: its commands that are under way. */
  acks?: Map<AnyCommand, AckId>;
}
