import { earnsConcession } from "../skill-test";
import type { TestTargets } from "../test-setup";

/**
 * The chance of still being in the race with 0, 1, 2… failures. Every other check made so far was a
 * success, so this is the whole tally.
 */
export type Tallies = Float64Array;

/** The race of successes against failures (T7), and the books on how it has ended so far. */
export class Race {
  won = 0;
  conceded = 0;
  /** The expected number of checks, so far. */
  checks = 0;

  constructor(
    readonly targets: TestTargets,
    /** Successes and failures together. */
    private made: number,
  ) {}

  empty(): Tallies {
    return new Float64Array(this.targets.failureLimit);
  }

  /** Makes one check in a share of the games in `from`. Those that go on are added to `into`. */
  roll(from: Tallies, share: number, chance: number, into: Tallies): void {
    const { needed, failureLimit } = this.targets;
    const last = Math.min(this.made, failureLimit - 1);
    for (let failures = Math.max(0, this.made - needed + 1); failures <= last; failures++) {
      const successes = this.made - failures;
      const games = (from[failures] ?? 0) * share;
      const passing = games * chance;
      this.checks += games;

      if (successes + 1 >= needed) this.won += passing;
      else into[failures] = (into[failures] ?? 0) + passing;

      const failing = games - passing;
      if (failures + 1 < failureLimit) into[failures + 1] = (into[failures + 1] ?? 0) + failing;
      else if (earnsConcession(successes)) this.conceded += failing;
    }
  }

  /** Every game has made this check. */
  next(): void {
    this.made++;
  }

  /** The most checks that can still be made. */
  get checksLeft(): number {
    return this.targets.needed + this.targets.failureLimit - 1 - this.made;
  }
}

export function addTallies(into: Tallies, from: Tallies, share: number): void {
  for (let index = 0; index < from.length; index++) {
    into[index] = (into[index] ?? 0) + (from[index] ?? 0) * share;
  }
}
