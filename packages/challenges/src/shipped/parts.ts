import type { Challenge, Stage } from "@rollward/protocol";

export interface ShippedChallenge {
  /** Its theme: chase, heist and so on. */
  id: string;
  blurb: string;
  /** The challenge for a party of this level. Its tests also follow the level they are played at. */
  at(level: number): Challenge;
}

/** A number that climbs evenly from `first` at level 1 to `last` at level 20. */
export function rising(level: number, first: number, last: number): number {
  return Math.round(first + ((last - first) * (level - 1)) / 19);
}

/** A stage's usable skills, from the lines for a pass and a fail of each. */
export function beats(
  lines: Record<string, [pass: string, fail: string]>,
): Pick<Stage, "skills" | "narration"> {
  return {
    skills: Object.keys(lines),
    narration: Object.fromEntries(
      Object.entries(lines).map(([skill, [pass, fail]]) => [skill, { pass, fail }]),
    ),
  };
}
