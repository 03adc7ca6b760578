import { randomInt } from "node:crypto";

// No vowels, so no words. Nothing that reads like another character (0 O, 1 I, 5 S, 8 B), and
// only one of each group that a voice call blurs (3 B C D G P T V Z; F S; M N; J K).
const ALPHABET = "2345679FHKLMQRWXY";
/** 17 to the power of 10 is 40.9 bits. */
const LENGTH = 10;
const BARE_CODE = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

function grouped(bare: string): string {
  return `${bare.slice(0, LENGTH / 2)}-${bare.slice(LENGTH / 2)}`;
}

export function newRoomCode(): string {
  return grouped(
    Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join(""),
  );
}

/** A code as it is stored, from whatever case and separators were typed. Null if it is none. */
export function readRoomCode(typed: string): string | null {
  const bare = typed.replace(/[\p{P}\p{Z}\s]/gu, "").toUpperCase();
  return BARE_CODE.test(bare) ? grouped(bare) : null;
}
