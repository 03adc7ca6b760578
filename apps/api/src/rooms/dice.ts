import { createHmac, hash } from "node:crypto";
import type { Seat } from "@rollward/protocol";
import type { Dice } from "@rollward/room";
import { seededRoller } from "@rollward/rules";

function hmac(key: string, message: string): Uint8Array {
  return createHmac("sha256", key).update(message).digest();
}

/** A room's seeds follow from its secret, so every node has them and none is ever stored. */
export function createDice(diceKey: string): Dice {
  // SHA-3 needs no HMAC around it to be keyed safely, and one call costs a third as much.
  const derive = (seat: Seat, nth: number): string =>
    hash("sha3-256", `${diceKey}:${seat}:${nth}`, "base64url");

  return {
    seed: derive,
    commitment: (seat, nth) => hash("sha256", derive(seat, nth), "base64url"),
    roller: (seed, entropy) => seededRoller(hmac, seed, entropy),
  };
}
