import { useEffect } from "react";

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
