import { type Aptitude, type Proficiency, proficiencyBonus } from "@rollward/rules";
import type { Draft } from "./draft";
import { printedModifier, proficiencyIn, withModifier } from "./edit";

/** A final modifier, as a PDF or a pasted list gives it. */
export interface Total {
  aptitude: Aptitude;
  total: number;
}

/** No real modifier comes near this; a larger number is something else that stood nearby. */
export const LARGEST_MODIFIER = 40;

/** Which proficiency accounts for what a total has over the bare ability. */
function proficiencyFor(surplus: number, bonus: number): Proficiency | undefined {
  if (surplus === 2 * bonus) return "expertise";
  return surplus >= bonus ? "proficient" : undefined;
}

/**
 * Makes the sheet print exactly these totals. As much as possible is put down to proficiency, which
 * grows with the level and which rules C4 and C5 look for; the rest is a flat bonus.
 * `marked` says that the source marks its proficiencies, so that none is to be inferred.
 */
export function matchTotals(draft: Draft, totals: Total[], marked: boolean): void {
  const bonus = proficiencyBonus(draft.sheet.level);
  const bare = { ...draft.sheet, skills: {}, tools: {}, features: [] };
  const surplusOf = ({ aptitude, total }: Total): number => total - printedModifier(bare, aptitude);

  for (const entry of totals) {
    const inferred = proficiencyFor(surplusOf(entry), bonus);
    // A checkbox cannot tell expertise from proficiency.
    const ticked = proficiencyIn(draft.sheet, entry.aptitude) === "proficient";
    if (!marked || ticked) draft.grant(entry.aptitude, inferred);
  }
  for (const { aptitude, total } of totals) {
    draft.sheet = withModifier(draft.sheet, aptitude, total);
  }
}
