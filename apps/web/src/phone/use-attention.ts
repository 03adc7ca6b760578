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

/** Keeps the screen on. The browser lets go whenever the page is hidden, so this asks again. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
