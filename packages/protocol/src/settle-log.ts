import type { LogEntry } from "./log";

export type SettledEntry = Exclude<LogEntry, { kind: "revision" | "undo" }> & { struck?: true };

/** The log as a reader wants it: each check as last revised or revealed, undone steps struck out. */
export function settleLog(log: readonly LogEntry[]): SettledEntry[] {
  const undone = new Set(log.flatMap((entry) => (entry.kind === "undo" ? entry.step : [])));
  const settled = new Map<number, SettledEntry>();
  for (const entry of log) {
    if (entry.kind === "undo") continue;
    if (entry.kind !== "revision") {
      settled.set(entry.id, undone.has(entry.id) ? { ...entry, struck: true } : entry);
    } else if (!undone.has(entry.id)) {
      settled.set(entry.check.id, { kind: entry.quick ? "quick" : "check", ...entry.check });
    }
    if ("verdicts" in entry && !undone.has(entry.id)) {
      for (const [id, passed] of Object.entries(entry.verdicts ?? {})) {
        const hidden = settled.get(Number(id));
        if (hidden?.kind === "check") settled.set(hidden.id, { ...hidden, passed });
      }
    }
  }
  return [...settled.values()];
}
