import type { ChallengeView, Declaration, Request } from "@rollward/protocol";

export type QueueItem = {
  /** A declaration keeps its key when it is edited or ruled on. */
  key: string;
  /** For the DM, rather than for its player. */
  waiting: boolean;
} & ({ declaration: Declaration } | { request: Request });

/** What waits for the DM comes first, and a spell or help before the checks it would bear on. */
export function queueOf({ requests, declarations }: ChallengeView): QueueItem[] {
  return [
    ...requests.map((request) => ({ key: `request ${request.id}`, waiting: true, request })),
    ...declarations.map((declaration) => ({
      key: declaration.characterId,
      waiting: declaration.status === "waiting",
      declaration,
    })),
  ].sort((a, b) => Number(b.waiting) - Number(a.waiting));
}

/** The open card stays open until it is answered, so that a newcomer cannot take its key press. */
export function openItem(items: QueueItem[], held: QueueItem | undefined): QueueItem | undefined {
  return (
    items.find(({ key, waiting }) => key === held?.key && waiting === held.waiting) ??
    items.find(({ waiting }) => waiting)
  );
}
