import type { Waiver } from "./check";

export const DIFFICULTIES = ["trivial", "moderate", "difficult"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const TEST_STYLES = ["fourth-edition", "once-each"] as const;

/** The numbers a DM can set on a skill test. Every one is optional. */
export interface TestSetup {
  difficulty?: Difficulty | "opening";
  cr?: number;
  level?: number;
  dcSource?: "formula" | "table";
  openingDc?: number;
  longer?: number;
  dcBonus?: number;
  extraSuccesses?: number;
  dc?: number;
  successes?: number;
  failures?: number;
  style?: (typeof TEST_STYLES)[number];
  waive?: readonly Waiver[];
  xpSource?: "cr" | "level";
}

/** What the party must do: `needed` successes against `dc` before `failureLimit` failures. */
export interface TestTargets {
  dc: number;
  needed: number;
  failureLimit: number;
}

export const OPENING_CHECKS = 3;

/** T2. `estimate` is the homebrew's own guess at the party's chance. */
export const DIFFICULTY_TERMS = {
  trivial: { dcStep: 0, needed: 3, estimate: [0.9, 1] },
  moderate: { dcStep: 2, needed: 4, estimate: [0.6, 0.9] },
  difficult: { dcStep: 4, needed: 5, estimate: [0.3, 0.65] },
} as const;

/** T16: the lengths of a fourth-edition test. */
export const FOURTH_EDITION_LENGTHS = [4, 6, 8, 10, 12] as const;
const FOURTH_EDITION_NEEDED: Record<Difficulty, number> = { trivial: 4, moderate: 6, difficult: 8 };

/** The N of T1 and T12. */
export function rating({ cr, level }: TestSetup, partyLevel: number): number {
  return cr ?? level ?? partyLevel;
}

/** T3. */
function tierDcs(n: number): Record<Difficulty, number> {
  if (n <= 5) return { trivial: 8, moderate: 10, difficult: 12 };
  if (n <= 10) return { trivial: 10, moderate: 14, difficult: 16 };
  if (n <= 15) return { trivial: 12, moderate: 16, difficult: 18 };
  return { trivial: 14, moderate: 18, difficult: 20 };
}

/** T1 to T3. */
function unalteredDc(setup: TestSetup, difficulty: Difficulty, partyLevel: number): number {
  const n = rating(setup, partyLevel);
  if (setup.dcSource === "table") return tierDcs(n)[difficulty];
  return 8 + Math.floor(n / 3) + DIFFICULTY_TERMS[difficulty].dcStep;
}

/** T4: alterations leave the opening alone. */
export function openingDc(setup: TestSetup, partyLevel: number): number {
  return setup.openingDc ?? unalteredDc(setup, "moderate", partyLevel);
}

export function difficultyAfterOpening(passes: number): Difficulty {
  if (passes >= OPENING_CHECKS) return "trivial";
  return passes === 0 ? "difficult" : "moderate";
}

/** T5. */
export function testTargets(
  setup: TestSetup,
  difficulty: Difficulty,
  partyLevel: number,
): TestTargets {
  const { longer = 0, dcBonus = 0, extraSuccesses = 0 } = setup;
  const usual =
    setup.style === "fourth-edition"
      ? FOURTH_EDITION_NEEDED[difficulty]
      : DIFFICULTY_TERMS[difficulty].needed;
  return {
    dc: setup.dc ?? Math.max(0, unalteredDc(setup, difficulty, partyLevel) - longer) + dcBonus,
    needed: setup.successes ?? Math.max(1, usual + longer + extraSuccesses),
    failureLimit: setup.failures ?? 3,
  };
}

/** The rules switched off for a whole test, by the DM (T11) or by its style (T16). */
export function testWaivers({ waive = [], style }: TestSetup): readonly Waiver[] {
  return style === "fourth-edition" ? [...waive, "repeat"] : waive;
}

/** T12. */
export function minimumSpellLevel(setup: TestSetup, partyLevel: number): number {
  return Math.max(1, Math.ceil(rating(setup, partyLevel) / 5));
}

/** How many checks a slot buys advantage on; none if it is too low. */
export function spellCharges(slot: number, minimum: number): number {
  return Math.max(0, slot - minimum + 1);
}
