import type { Board, QuickCheckView } from "@rollward/protocol";

/** The quick check, unless it is settled and the challenge has rolled on without clearing it. */
export function liveQuickCheck({ quickCheck, challenge }: Board): QuickCheckView | undefined {
  if (quickCheck?.passed === undefined) return quickCheck;
  const { id, rolls } = quickCheck;
  const latest = challenge?.lastCheck?.id ?? challenge?.attempt ?? 0;
  return latest > (rolls.at(-1)?.id ?? id) ? undefined : quickCheck;
}
