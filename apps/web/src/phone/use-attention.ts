import { useEffect } from "react";
import type { Cue } from "./cue";

const BUZZ = [120, 60, 120];

/** Puts the cue where a player who is not looking at the page will notice it. */
export function useAttention({ text, urgent }: Cue, tableName: string): void {
  useEffect(() => {
    document.title = urgent ? `🎲 ${text} · ${tableName}` : `${tableName} · Rollward`;
    if (urgent && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
  }, [text, urgent, tableName]);
}
