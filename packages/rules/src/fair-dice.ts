import type { Roller } from "./d20";

/** HMAC-SHA256 of UTF-8 text. The server and the phone each bring their own implementation. */
export type Hmac = (key: string, message: string) => Uint8Array;

/**
 * The dice that a seed and a player's entropy determine. Bytes come from
 * HMAC(seed, "entropy:0"), then "entropy:1" and so on; a byte that would favour the low faces
 * is thrown away.
 */
export function seededRoller(hmac: Hmac, seed: string, entropy: string): Roller {
  let block: Uint8Array | undefined;
  let blocks = 0;
  let offset = 0;
  return (sides) => {
    const unbiasedBelow = 256 - (256 % sides);
    for (;;) {
      const byte = block?.[offset++];
      if (byte === undefined) {
        block = hmac(seed, `${entropy}:${blocks++}`);
        offset = 0;
      } else if (byte < unbiasedBelow) {
        return (byte % sides) + 1;
      }
    }
  };
}
