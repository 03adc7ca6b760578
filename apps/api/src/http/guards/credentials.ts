import type { IncomingHttpHeaders } from "node:http";
import { DISPLAY, type Refusal, refuse, type Seat, type SocketAuth } from "@rollward/protocol";
import { type RoomState, seatsHolding } from "@rollward/room";
import type { Credential } from "../../rooms";
import { deviceOf } from "./device-cookie";
import { hashSecret } from "./secrets";

const NO_SEAT = refuse(
  "unauthorized",
  "You have no seat at this table. Join it, or open your link.",
);
const BAD_TOKEN = refuse(
  "unauthorized",
  "This token or link no longer opens a seat at this table.",
);
const WHICH_SEAT = refuse(
  "invalid",
  "This device holds several seats here. Name one in the rollward-seat header.",
);

/** Whom the log names for someone who has no seat yet: a join, a claim, a link being opened. */
export const NEWCOMER: Seat = "door";

export function bearerOf({ authorization = "" }: IncomingHttpHeaders): string | undefined {
  return /^bearer +(\S+)/i.exec(authorization)?.[1];
}

/** What a sender shows: a token if there is one, else the device's cookie and a seat's name. */
export function credentialOf(
  headers: IncomingHttpHeaders,
  { token, seat }: Pick<SocketAuth, "token" | "seat">,
): { credential: Credential; hash?: string } {
  const hash = token === undefined ? deviceOf(headers) : hashSecret(token);

  function byToken({ keys }: RoomState): Seat | Refusal {
    const key = keys.find((key) => key.hash === hash);
    // A display's link is its token too, for streaming software that keeps no cookies.
    const opens = key?.kind === "token" || (key?.kind === "link" && key.seat === DISPLAY);
    return opens ? key.seat : BAD_TOKEN;
  }

  function byDevice(state: RoomState): Seat | Refusal {
    const held = seatsHolding(state, "device", hash);
    if (seat !== undefined) return held.includes(seat) ? seat : NO_SEAT;
    return held.length > 1 ? WHICH_SEAT : (held[0] ?? NO_SEAT);
  }

  return { credential: token === undefined ? byDevice : byToken, hash };
}
