import type { Challenge } from "@rollward/protocol";
import { type ReactNode, useState } from "react";
import { randomId } from "../../client/random-id";
import type { ForParty } from "../party";
import type { Draft } from "./drafts";
import { EditorDialog } from "./editor-dialog";
import type { ChallengeActions } from "./library-list";
import { type LibraryHandle, useLibrary } from "./use-library";

interface Drafting {
  library: LibraryHandle;
  onEdit: ChallengeActions["onEdit"];
  /** The editor, while a challenge is open in it. */
  editor: ReactNode;
}

/** The DM's library, and the editor that writes to it. */
export function useDrafting(
  about: ForParty & { audience: string; onStart?: (challenge: Challenge) => void },
): Drafting {
  const library = useLibrary();
  const [draft, setDraft] = useState<Draft>();
  function close(): void {
    setDraft(undefined);
    library.refresh();
  }
  return {
    library,
    onEdit: (challenge, id = randomId()) => setDraft({ id, challenge }),
    editor: draft && <EditorDialog key={draft.id} {...about} draft={draft} onClose={close} />,
  };
}
