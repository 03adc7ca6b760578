import { useEffect } from "react";
import type { Cue } from "./cue";

const BUZZ = [120, 60, 120];

/** Puts the cue where a player who is not looking at the page will notice it. */
export function useAttention({ text, urgent }: Cue, tableName: string): void {
  useEffect(() => {
    if (urgent && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);

    const title = urgent ? `🎲 ${text} · ${tableName}` : `${tableName} · Rollward`;
    const entitle = (): void => {
      if (document.querySelector("title")?.text !== title) document.title = title;
    };
    entitle();
    // Next puts the exported title back when it hydrates the head, which can be after this.
    const observer = new MutationObserver(entitle);
    observer.observe(document.head, { subtree: true, childList: true, characterData: true });
    return () => observer.disconnect();
  }, [text, urgent, tableName]);
}
