import type { BoostSource, Check } from "@rollward/protocol";

/** What each boost does, and its die unless that is the bard's. */
export const BOOSTS: Record<BoostSource, { gives: string; sides?: number }> = {
  "bardic-inspiration": { gives: "Adds a die" },
  "tactical-mind": { gives: "Adds a d10", sides: 10 },
  "heroic-inspiration": { gives: "Rerolls a d20", sides: 20 },
};

export const BARDIC_DICE = [6, 8, 10, 12] as const;

/** C9: each source once, and a called total has no die to reroll. */
export function boostsLeft({ boosts = [], dice }: Check): BoostSource[] {
  return (Object.keys(BOOSTS) as BoostSource[]).filter(
    (source) =>
      !boosts.some((used) => used.source === source) &&
      (source !== "heroic-inspiration" || dice.length > 0),
  );
}
