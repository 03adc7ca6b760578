import {
  checkChallenge,
  type FileFormat,
  type Reading,
  readChallenge,
  writeChallenge,
} from "@rollward/challenges";
import { type Challenge, challengeSchema, isRefusal, type Refusal } from "@rollward/protocol";
import { idFromName } from "@rollward/rules";
import { api } from "../../client/api";
import { download } from "../../ui/download";

export const UNTITLED = "Untitled challenge";

/** A challenge in the editor, and the id that it is, or will be, saved under. */
export interface Draft {
  id: string;
  challenge: Challenge;
}

function titled(challenge: Challenge): Challenge {
  return { ...challenge, title: challenge.title.trim() || UNTITLED };
}

/** The draft as it would be played. */
export function finished(challenge: Challenge): Reading {
  return checkChallenge(titled(challenge));
}

export function saveDraft({ id, challenge }: Draft): Promise<Refusal | undefined> {
  const whole = titled(challenge);
  const body = { title: whole.title, draft: JSON.stringify(whole) };
  return api(`/library/${id}`, { method: "PUT", body });
}

/** Asks only that the editor can hold it, so that a draft with a mistake opens to be mended. */
export async function loadDraft(id: string): Promise<Reading> {
  const saved = await api<{ draft: string }>(`/library/${id}`);
  if (isRefusal(saved)) return { mistakes: [saved.error.message] };
  try {
    return { challenge: challengeSchema.parse(JSON.parse(saved.draft)) };
  } catch {
    // Saved through the API, which takes any text.
    return readChallenge(new TextEncoder().encode(saved.draft));
  }
}

export function exportChallenge(challenge: Challenge, format: FileFormat): void {
  const whole = titled(challenge);
  const name = `${idFromName(whole.title) || "challenge"}.${format}`;
  download(name, writeChallenge(whole, format), `application/${format}`);
}
