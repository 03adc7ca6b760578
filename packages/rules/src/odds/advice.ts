import { competentModifier } from "../extended-check";
import type { Sheet } from "../sheet";
import { DIFFICULTY_TERMS, type Difficulty, OPENING_CHECKS, testWaivers } from "../test-setup";
import type { ExtendedOdds } from "./extended-odds";
import type { StageOdds } from "./stage-odds";
import { middleTargets } from "./suggestions";
import {
  type ExtendedPlan,
  freshTable,
  type HouseRules,
  type Plan,
  type Table,
  type TestPlan,
  usableSkills,
} from "./table";
import type { TestOdds } from "./test-odds";
import { skillsOf, usesEachOnce } from "./turns";

/** Something about a stage that its DM would want to hear before the table finds out. */
export type Advice =
  | { kind: "off-estimate"; difficulty: Difficulty; estimate: readonly [number, number] }
  /** Repeats are penalised, and there are too few skills to avoid them. */
  | { kind: "repeat-trap"; skills: number }
  /** Once each: the party may run out of skills before the test ends. */
  | { kind: "runs-dry"; uses: number; checks: number }
  | { kind: "no-deadline" }
  | { kind: "no-tension" }
  | { kind: "hopeless" }
  | { kind: "impossible" }
  /** `modifier` is what X2 asks; absent in a test, where it takes a proficient skill. */
  | { kind: "shut-out"; ids: string[]; modifier?: number }
  | { kind: "long"; checks?: number };

const FOREGONE = 0.98;
const HOPELESS = 0.1;
const LONG = 20;

/** The most pressing first. */
export function adviceOn(
  plan: Plan,
  odds: StageOdds,
  party: readonly Sheet[],
  house?: HouseRules,
): Advice[] {
  if (plan.kind === "extended" && plan.impossible) return [{ kind: "impossible" }];
  const advice: Advice[] = [];
  if (odds.cannotAttempt.length > 0) {
    const modifier = plan.kind === "extended" ? competentModifier(plan.dc) : undefined;
    advice.push({ kind: "shut-out", ids: odds.cannotAttempt, modifier });
  }
  if (plan.kind === "test" && odds.kind === "test") {
    advice.push(...onTest(plan, odds, freshTable(party, house)));
  } else if (plan.kind === "extended" && odds.kind === "extended") {
    advice.push(...onExtended(plan, odds));
  }
  if (advice.length === 0 && odds.success < HOPELESS) advice.push({ kind: "hopeless" });
  if (advice.length === 0 && odds.success > FOREGONE && !isTrivial(plan)) {
    advice.push({ kind: "no-tension" });
  }
  if ((odds.expectedChecks ?? Infinity) > LONG) {
    advice.push({ kind: "long", checks: odds.expectedChecks });
  }
  return advice;
}

function isTrivial(plan: Plan): boolean {
  return plan.kind === "test" && plan.difficulty === "trivial";
}

function onTest(plan: TestPlan, { success }: TestOdds, table: Table): Advice[] {
  const advice: Advice[] = [];
  const { difficulty = "moderate" } = plan;
  const opening = difficulty === "opening";

  const skills = usableSkills(plan).length;
  if (!testWaivers(plan).includes("repeat") && skills < (opening ? OPENING_CHECKS : 2)) {
    advice.push({ kind: "repeat-trap", skills });
  }

  if (usesEachOnce(plan)) {
    const { needed, failureLimit } = middleTargets(plan, table.level);
    const checks = needed + failureLimit - 1;
    const uses = table.party.flatMap((member) => skillsOf(member, plan, table)).length;
    if (uses < checks) advice.push({ kind: "runs-dry", uses, checks });
  }

  // The homebrew gives no estimate for an opening, nor for the other styles.
  if (!opening && !plan.style) {
    const { estimate } = DIFFICULTY_TERMS[difficulty];
    const shown = Math.round(success * 100) / 100;
    if (shown < estimate[0] || shown > estimate[1]) {
      advice.push({ kind: "off-estimate", difficulty, estimate });
    }
  }
  return advice;
}

function onExtended(plan: ExtendedPlan, odds: ExtendedOdds): Advice[] {
  const canBeWon = (odds.successIfCarried ?? odds.success) > 0;
  return plan.maxChecks === undefined && canBeWon ? [{ kind: "no-deadline" }] : [];
}
