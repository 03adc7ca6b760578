import { LIMITS } from "@rollward/protocol";
import type { Aptitude } from "@rollward/rules";
import { checkChallenge, type Reading } from "./check-challenge";
import { parseText } from "./parse-document";

/** Reads a challenge file, JSON or YAML. `custom` are the table's own skills and tools. */
export function readChallenge(bytes: Uint8Array, custom?: readonly Aptitude[]): Reading {
  if (bytes.length > LIMITS.bodyBytes) {
    return { mistakes: [`A challenge file can be at most ${LIMITS.bodyBytes / 1e6} MB.`] };
  }
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return { mistakes: ["This file is not UTF-8 text. Save it again as UTF-8."] };
  }
  if (text.trim() === "") return { mistakes: ["This file is empty."] };
  const parsed = parseText(text.replace(/\r\n?/g, "\n"));
  return "problem" in parsed
    ? { mistakes: [parsed.problem] }
    : checkChallenge(parsed.value, custom);
}
