import { competentModifier } from "../extended-check";
import type { Sheet } from "../sheet";
import { type TestTargets, testTargets } from "../test-setup";
import { extendedOdds } from "./extended-odds";
import {
  type ExtendedPlan,
  freshTable,
  type HouseRules,
  type Plan,
  type Table,
  type TestPlan,
} from "./table";
import { testChance } from "./test-odds";
import { bestWorker } from "./workers";

/** A stage with another DC or length, and its chance of being won. */
export interface Variant {
  /** With an opening, the DC and length are those of its middle outcome. */
  dc: number;
  /** Successes needed, or an extended check's deadline. */
  length: number;
  success: number;
  /** The fields to change on the stage. */
  change: Partial<Pick<TestPlan, "dc" | "dcBonus" | "successes" | "extraSuccesses">> &
    Pick<ExtendedPlan, "maxChecks">;
}

const TEST_LENGTHS = [3, 4, 5, 6, 7, 8];
const DEADLINES = [2, 3, 4, 5, 6, 8];
/** Keeps `dcBonus` and `extraSuccesses` within what a stage may hold. */
const MOST_ALTERATION = 50;
/** Of two that come about as near, the one that changes the length less is offered first. */
const COST_OF_A_CHECK = 0.005;
const HIGHEST_TEST_DC = 100;
const HIGHEST_SUGGESTED_TOTAL = 120;

/** The numbers that a DM thinks of a test by. */
export function middleTargets(plan: TestPlan, level: number): TestTargets {
  const { difficulty = "moderate" } = plan;
  return testTargets(plan, difficulty === "opening" ? "moderate" : difficulty, level);
}

/** Alters what the stage computes, so that it still scales, unless the DM has fixed the number. */
function testVariant(plan: TestPlan, table: Table, dc: number, length: number): Variant {
  const now = middleTargets(plan, table.level);
  const altered = (by: number): number | undefined =>
    Math.max(-MOST_ALTERATION, Math.min(MOST_ALTERATION, by)) || undefined;
  const usual = middleTargets({ ...plan, extraSuccesses: 0 }, table.level).needed;
  const change = {
    ...(plan.dc === undefined ? { dcBonus: altered((plan.dcBonus ?? 0) + dc - now.dc) } : { dc }),
    ...(plan.successes === undefined
      ? { extraSuccesses: altered(length - usual) }
      : { successes: length }),
  };
  const variant = { ...plan, ...change };
  const targets = middleTargets(variant, table.level);
  return { dc: targets.dc, length: targets.needed, success: testChance(variant, table), change };
}

function extendedVariant(plan: ExtendedPlan, table: Table, dc: number, length: number): Variant {
  const change = { dc, maxChecks: length };
  const { success } = extendedOdds({ ...plan, ...change }, table);
  return { dc, length, success, change };
}

/** The chance of winning a test at its own DC and at the `reach` DCs on either side. */
export function nearbyDcs(
  plan: TestPlan,
  party: readonly Sheet[],
  house: HouseRules,
  reach: number,
): Variant[] {
  const table = freshTable(party, house);
  const { dc, needed } = middleTargets(plan, table.level);
  const lowest = Math.max(Math.min(0, dc), Math.min(dc - reach, HIGHEST_TEST_DC - 2 * reach));
  const variants = Array.from({ length: 2 * reach + 1 }, (_, step) =>
    testVariant(plan, table, lowest + step, needed),
  );
  return variants.filter((variant, step) => variant.dc !== variants[step - 1]?.dc);
}

/** The highest DC that shuts out nobody who is needed and can try now (X2). */
function highestOpenDc(plan: ExtendedPlan, table: Table): number {
  if (plan.waive?.includes("competence")) return HIGHEST_SUGGESTED_TOTAL;
  const all = table.party.flatMap((member) => bestWorker(member, plan, table)?.modifier ?? []);
  const able = all.filter((modifier) => modifier >= competentModifier(plan.dc));
  const weakest = Math.min(...(plan.tracks === "each" || able.length === 0 ? all : able));
  let dc = HIGHEST_SUGGESTED_TOTAL;
  while (dc > 1 && competentModifier(dc) > weakest) dc--;
  return dc;
}

/** For each usual length, the DC that comes nearest a target chance; the best first. */
export function suggestions(
  plan: Plan,
  party: readonly Sheet[],
  house: HouseRules,
  target: number,
): Variant[] {
  const table = freshTable(party, house);
  const miss = ({ success }: Variant): number => Math.abs(success - target);

  // The chance falls as the DC rises, so the nearest is one of the two that straddle the target.
  const search = (lowest: number, highest: number, at: (dc: number) => Variant): Variant => {
    let [low, high] = [lowest, highest];
    let [easy, hard] = [at(low), at(high)];
    while (high - low > 1) {
      const dc = Math.floor((low + high) / 2);
      const middle = at(dc);
      if (middle.success >= target) [low, easy] = [dc, middle];
      else [high, hard] = [dc, middle];
    }
    return miss(easy) < miss(hard) ? easy : hard;
  };

  const now = plan.kind === "test" ? middleTargets(plan, table.level).needed : plan.maxChecks;
  const usual = plan.kind === "test" ? TEST_LENGTHS : DEADLINES;
  const lengths = now !== undefined && now <= 20 ? [...new Set([now, ...usual])] : usual;
  const highest = plan.kind === "test" ? HIGHEST_TEST_DC : highestOpenDc(plan, table);
  const cost = (variant: Variant): number =>
    miss(variant) + COST_OF_A_CHECK * Math.abs(variant.length - (now ?? variant.length));
  return lengths
    .map((length) =>
      search(1, highest, (dc) =>
        plan.kind === "test"
          ? testVariant(plan, table, dc, length)
          : extendedVariant(plan, table, dc, length),
      ),
    )
    .sort((a, b) => cost(a) - cost(b));
}
