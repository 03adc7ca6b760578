/** Ends an import from any depth. Its message, which names the cause, is the player's to read. */
export class Unreadable extends Error {}

export const TOO_MANY_PARTS = "This file has far more parts than any character has.";

/** Text from the file, made fit to stand in a name or a message. */
export function excerpt(text: string, length = 60): string {
  const start = text.trim().slice(0, length);
  return start
    .replace(/[\p{Cc}\s]+/gu, " ")
    .replace(/\p{Surrogate}/gu, "")
    .trim();
}
