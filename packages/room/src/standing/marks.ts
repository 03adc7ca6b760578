import { knownBy, type TestMark } from "@rollward/rules";
import type { Move } from "../state";

/** A skill test's moves, as the successes and failures that the rules tally. */
export function marksOf(moves: readonly Move[]): TestMark[] {
  const marks: TestMark[] = [];
  for (const move of moves) {
    if (move.kind === "free-success") {
      marks.push({ passed: true, opening: move.opening, knownBy: undefined });
    } else if (move.kind === "check") {
      const { check } = move;
      marks.push({
        passed: check.passed === true,
        opening: check.opening === true,
        knownBy: knownBy(check),
      });
    }
  }
  return marks;
}
