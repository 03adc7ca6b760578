import type { Challenge } from "@rollward/protocol";
import { stringify } from "yaml";

export type FileFormat = "json" | "yaml";

export function writeChallenge(challenge: Challenge, format: FileFormat): string {
  return format === "json"
    ? `${JSON.stringify(challenge, null, 2)}\n`
    : stringify(challenge, { aliasDuplicateObjects: false });
}
