import type { Challenge } from "@rollward/protocol";
import { useCallback, useEffect, useRef, useState } from "react";
import { saveDraft } from "./drafts";

const PAUSE_MS = 500;
const RETRY_MS = 5_000;

export type SaveState = "untouched" | "saving" | "saved" | { failed: string };

interface Autosave {
  state: SaveState;
  /** Saves what is outstanding now, and says whether everything is safe. */
  flush: () => Promise<boolean>;
}

/** Saves a challenge whenever its author pauses, once it differs from how it was opened. */
export function useAutosave(id: string, challenge: Challenge): Autosave {
  const [saved, setSaved] = useState<Challenge>();
  const [failure, setFailure] = useState<{ failed: string }>();
  const [opened] = useState(challenge);
  const onServer = useRef(challenge);
  // One save at a time, so that an older one can never land after a newer.
  const queue = useRef(Promise.resolve(true));

  const flush = useCallback(() => {
    queue.current = queue.current.then(async () => {
      if (onServer.current === challenge) return true;
      const refusal = await saveDraft({ id, challenge });
      setFailure(refusal && { failed: refusal.error.message });
      if (refusal) return false;
      onServer.current = challenge;
      setSaved(challenge);
      return true;
    });
    return queue.current;
  }, [id, challenge]);

  const outstanding = challenge !== (saved ?? opened);
  useEffect(() => {
    if (!outstanding) return;
    const timer = setTimeout(flush, failure ? RETRY_MS : PAUSE_MS);
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    document.addEventListener("visibilitychange", flush);
    return () => {
      clearTimeout(timer);
      removeEventListener("beforeunload", warn);
      document.removeEventListener("visibilitychange", flush);
    };
  }, [outstanding, flush, failure]);

  // The dashboard takes the editor away when a challenge starts in another tab.
  const latestFlush = useRef(flush);
  useEffect(() => {
    latestFlush.current = flush;
  });
  useEffect(() => () => void latestFlush.current(), []);

  return { flush, state: outstanding ? (failure ?? "saving") : saved ? "saved" : "untouched" };
}
