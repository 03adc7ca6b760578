import { readChallenge } from "@rollward/challenges";
import { type Challenge, isRefusal, LIMITS, type Library, type Refusal } from "@rollward/protocol";
import type { Aptitude } from "@rollward/rules";
import { useCallback, useEffect, useState } from "react";
import { api } from "../../client/api";
import { randomId } from "../../client/random-id";
import { toast } from "../../ui/toast";
import { selfContained } from "../editor/custom-skills";
import { moved } from "../stages";
import { loadDraft, saveDraft } from "./drafts";

export type Entry = Library["challenges"][number];

export interface Trouble {
  heading: string;
  mistakes: string[];
}

export interface LibraryHandle {
  /** Undefined until the server has answered. */
  entries?: Entry[];
  trouble?: Trouble;
  refresh: () => Promise<void>;
  /** Fetches a saved challenge and hands it on, or says why it cannot. */
  read: (entry: Entry, then: (challenge: Challenge) => unknown) => Promise<void>;
  duplicate: (entry: Entry) => Promise<void>;
  move: (index: number, step: number) => Promise<void>;
  remove: (entry: Entry) => Promise<void>;
  importFiles: (files: File[], custom: readonly Aptitude[]) => Promise<void>;
}

export function useLibrary(): LibraryHandle {
  const [entries, setEntries] = useState<Entry[]>();
  const [trouble, setTrouble] = useState<Trouble>();

  const refresh = useCallback(async () => {
    const library = await api<Library>("/library");
    if (isRefusal(library)) {
      setTrouble({ heading: "Your library did not load.", mistakes: [library.error.message] });
    } else {
      setEntries(library.challenges);
      setTrouble(undefined);
    }
  }, []);
  useEffect(() => void refresh(), [refresh]);

  async function settle(change: Promise<Refusal | undefined>): Promise<void> {
    const refusal = await change;
    if (refusal) toast(refusal.error.message, "bad");
    await refresh();
  }

  const read: LibraryHandle["read"] = async ({ id, title }, then) => {
    const reading = await loadDraft(id);
    if ("mistakes" in reading) setTrouble({ heading: `${title} did not open.`, ...reading });
    else await then(reading.challenge);
  };

  async function importFile(file: File, custom: readonly Aptitude[]): Promise<string[]> {
    // One byte past the limit is enough for it to be refused.
    const bytes = await file.slice(0, LIMITS.bodyBytes + 1).arrayBuffer();
    const reading = readChallenge(new Uint8Array(bytes), custom);
    if ("mistakes" in reading) return reading.mistakes;
    const challenge = selfContained(reading.challenge, custom);
    const refusal = await saveDraft({ id: randomId(), challenge });
    if (!refusal) toast(`${challenge.title} is in your library.`, "good");
    return refusal ? [refusal.error.message] : [];
  }

  return {
    entries,
    trouble,
    refresh,
    read,
    duplicate: (entry) =>
      read(entry, (challenge) => {
        const copy = `${challenge.title} (copy)`;
        const title = copy.length <= LIMITS.name ? copy : challenge.title;
        return settle(saveDraft({ id: randomId(), challenge: { ...challenge, title } }));
      }),
    move(index, step) {
      const order = moved(entries ?? [], index, step);
      setEntries(order);
      return settle(api("/library", { method: "PUT", body: { order: order.map(({ id }) => id) } }));
    },
    remove: ({ id }) => settle(api(`/library/${id}`, { method: "DELETE" })),
    async importFiles(files, custom) {
      const refused = new Map<string, string[]>();
      for (const file of files) {
        const mistakes = await importFile(file, custom);
        if (mistakes.length > 0) refused.set(file.name, mistakes);
      }
      await refresh();
      if (refused.size === 0) return;
      setTrouble({
        heading: `Not imported: ${[...refused.keys()].join(", ")}`,
        mistakes: [...refused].flatMap(([name, mistakes]) =>
          refused.size > 1 ? mistakes.map((mistake) => `${name}: ${mistake}`) : mistakes,
        ),
      });
    },
  };
}
