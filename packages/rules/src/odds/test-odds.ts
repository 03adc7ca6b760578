import {
  DIFFICULTIES,
  type Difficulty,
  difficultyAfterOpening,
  OPENING_CHECKS,
  openingDc,
  testTargets,
  testWaivers,
} from "../test-setup";
import { Race } from "./race";
import type { Table, TestPlan } from "./table";
import { skillsOf, turnsAhead, usesEachOnce } from "./turns";
import { type Branch, type Picking, playTurn, playTurnAtRandom, type Walk } from "./walk";

/** How far a running test has come. While the opening lasts, the tally is the opening's. */
export interface TestProgress {
  difficulty?: Difficulty | "opening";
  successes?: number;
  failures?: number;
  repeats?: readonly string[];
  charges?: number;
  spent?: Readonly<Record<string, readonly string[]>>;
}

interface TestResult {
  success: number;
  /** The chance of a loss that offers a concession (T7). */
  concession: number;
  /** Checks still to be made, on average, an opening's included. */
  expectedChecks: number;
}

export interface TestOdds extends TestResult {
  kind: "test";
  /** Absent for a once-each test with too many orders of picks to count them all. */
  successAtRandom?: number;
  /** The ids of those with no skill to try. */
  cannotAttempt: string[];
}

/** Once-each games at random multiply with every turn. This many picks take some 30 ms. */
const ONCE_EACH_PICKS = 30_000;

/** O1. */
export function testOdds(plan: TestPlan, table: Table, progress: TestProgress = {}): TestOdds {
  const best = startWalk("best", plan, table, progress);
  const random: Walk = {
    ...best,
    picking: "random",
    budget: best.onceEach ? ONCE_EACH_PICKS : Infinity,
  };
  const atRandom = playOut(random, plan, table, progress);
  return {
    kind: "test",
    ...playOut(best, plan, table, progress),
    successAtRandom: random.budget < 0 ? undefined : atRandom.success,
    cannotAttempt: table.party
      .filter((member) => skillsOf(member, plan, table).length === 0)
      .map(({ id }) => id),
  };
}

/** O1's `success` alone, for those who ask it of many stages. */
export function testChance(plan: TestPlan, table: Table, progress: TestProgress = {}): number {
  return playOut(startWalk("best", plan, table, progress), plan, table, progress).success;
}

function difficultyOf(plan: TestPlan, progress: TestProgress): Difficulty | "opening" {
  return progress.difficulty ?? plan.difficulty ?? "moderate";
}

function startWalk(picking: Picking, plan: TestPlan, table: Table, progress: TestProgress): Walk {
  const { successes = 0, failures = 0, charges = 0, spent = {} } = progress;
  const difficulty = difficultyOf(plan, progress);
  const checksLeft = (at: Difficulty, made: number): number =>
    new Race(testTargets(plan, at, table.level), made).checksLeft;
  const ahead =
    difficulty === "opening"
      ? {
          opening: OPENING_CHECKS - successes - failures,
          test: Math.max(...DIFFICULTIES.map((at) => checksLeft(at, 0))),
        }
      : { opening: 0, test: checksLeft(difficulty, successes + failures) };
  return {
    picking,
    turns: turnsAhead(plan, table, { ...ahead, charges, spent }),
    opening: ahead.opening,
    onceEach: usesEachOnce(plan),
    repeatsCount: !testWaivers(plan).includes("repeat"),
    budget: Infinity,
  };
}

function playOut(walk: Walk, plan: TestPlan, table: Table, progress: TestProgress): TestResult {
  const { successes = 0, failures = 0 } = progress;
  const difficulty = difficultyOf(plan, progress);
  const made = successes + failures;
  const startOf = (race: Race): Branch[] => [
    {
      repeats: (walk.repeatsCount && progress.repeats) || [],
      spent: [],
      tallies: race.empty().fill(1, failures, failures + 1),
    },
  ];

  if (difficulty !== "opening") {
    const race = new Race(testTargets(plan, difficulty, table.level), made);
    playTest(walk, 0, race, startOf(race));
    return resultOf([race]);
  }

  // An opening is a race that nobody can win or lose, stopped after three checks.
  const endless = OPENING_CHECKS + 1;
  const dc = openingDc(plan, table.level);
  const opening = new Race({ dc, needed: endless, failureLimit: endless }, made);
  const length = OPENING_CHECKS - made;
  let branches = startOf(opening);
  for (let index = 0; index < length; index++) {
    branches = playTurn(walk, index, opening, branches, (before, skill) =>
      index === length - 1 ? [] : [...before, skill].sort(),
    );
  }

  // Its last check leaves no repeats and nothing spent, so the branches have merged into one.
  const tests = DIFFICULTIES.map((outcome) => {
    const race = new Race(testTargets(plan, outcome, table.level), 0);
    const games = (branches[0]?.tallies ?? opening.empty()).reduce(
      (sum, chance, failed) =>
        difficultyAfterOpening(OPENING_CHECKS - failed) === outcome ? sum + chance : sum,
      0,
    );
    const tallies = race.empty().fill(games, 0, 1);
    if (games > 0) playTest(walk, length, race, [{ repeats: [], spent: [], tallies }]);
    return race;
  });
  return resultOf([opening, ...tests]);
}

function playTest(walk: Walk, firstTurn: number, race: Race, start: Branch[]): void {
  const usualAtRandom = walk.picking === "random" && walk.repeatsCount && !walk.onceEach;
  let branches = start;
  for (let index = firstTurn; race.checksLeft > 0 && branches.length > 0; index++) {
    const turn = walk.turns[index];
    branches =
      usualAtRandom && turn && turn.skills.length > 1
        ? playTurnAtRandom(turn, race, branches)
        : playTurn(walk, index, race, branches, (_, skill) => [skill]);
  }
}

function resultOf(races: readonly Race[]): TestResult {
  const total = (of: (race: Race) => number): number =>
    races.reduce((sum, race) => sum + of(race), 0);
  return {
    success: Math.min(
      1,
      total(({ won }) => won),
    ),
    concession: total(({ conceded }) => conceded),
    expectedChecks: total(({ checks }) => checks),
  };
}
