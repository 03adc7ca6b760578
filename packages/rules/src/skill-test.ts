import { idFromName } from "./aptitudes";
import type { Penalty } from "./check";
import {
  type Difficulty,
  difficultyAfterOpening,
  OPENING_CHECKS,
  openingDc,
  type TestSetup,
  type TestTargets,
  testTargets,
} from "./test-setup";

export const STATUSES = ["running", "won", "lost"] as const;
export type Status = (typeof STATUSES)[number];

/** One success or failure. A free success (T13) is known by no skill. */
export interface TestMark {
  passed: boolean;
  opening: boolean;
  knownBy?: string;
}

export interface TestStanding extends TestTargets {
  status: Status;
  difficulty: Difficulty | "opening";
  successes: number;
  failures: number;
  /** The skills that would be a repeat on the next check (T4, T10). */
  repeats: string[];
}

/** Where a test stands. It is derived from the marks each time, since boosts revise them. */
export function testStanding(
  setup: TestSetup,
  partyLevel: number,
  marks: readonly TestMark[],
): TestStanding {
  let difficulty = setup.difficulty ?? "moderate";
  if (difficulty === "opening") {
    const opening = marks.filter((mark) => mark.opening);
    const successes = opening.filter((mark) => mark.passed).length;
    if (opening.length < OPENING_CHECKS) {
      return {
        status: "running",
        difficulty,
        dc: openingDc(setup, partyLevel),
        needed: OPENING_CHECKS,
        failureLimit: OPENING_CHECKS,
        successes,
        failures: opening.length - successes,
        repeats: opening.flatMap((mark) => mark.knownBy ?? []),
      };
    }
    difficulty = difficultyAfterOpening(successes);
  }

  const { dc, needed, failureLimit } = testTargets(setup, difficulty, partyLevel);
  let status: Status = "running";
  let successes = 0;
  let failures = 0;
  let previous: string | undefined;
  for (const mark of marks) {
    if (mark.opening) continue;
    if (mark.passed) successes++;
    else failures++;
    previous = mark.knownBy ?? previous;
    if (status === "running" && successes >= needed) status = "won";
    if (status === "running" && failures >= failureLimit) status = "lost";
  }
  const repeats = previous === undefined ? [] : [previous];
  return { status, difficulty, dc, needed, failureLimit, successes, failures, repeats };
}

/** T7. */
export function earnsConcession(successes: number): boolean {
  return successes >= 2;
}

/** T8: a blank intent, or the bare name of the skill, describes nothing. */
export function describesAction(intent: string, skillName: string | undefined): boolean {
  const { length } = intent.trim();
  // Far longer than the name means more than the name, and saves normalising most intents.
  if (skillName === undefined || length > skillName.length + 8) return length > 0;
  return length > 0 && idFromName(intent) !== idFromName(skillName);
}

/** T8, T9 and T10, before any waiver. */
export function testPenalties(check: {
  described: boolean;
  actedAgain: boolean;
  repeat: boolean;
}): Penalty[] {
  const penalties: Penalty[] = [];
  if (!check.described) penalties.push("undescribed");
  if (check.actedAgain) penalties.push("acted-again");
  if (check.repeat) penalties.push("repeat");
  return penalties;
}
