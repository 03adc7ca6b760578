import { ABILITY_NAMES, type Ability } from "./abilities";
import { type Aptitude, aptitudeName, findAptitude } from "./aptitudes";

/** How a character goes about a check (C1). */
export interface Approach {
  ability: Ability;
  skill?: string;
  tool?: string;
}

/** Fills in the ability: the skill's, else the tool's. Undefined if nothing settles it. */
export function resolveApproach(
  { ability, skill, tool }: Partial<Approach>,
  custom?: readonly Aptitude[],
): Approach | undefined {
  const lead = skill ?? tool;
  const resolved =
    ability ?? (lead === undefined ? undefined : findAptitude(lead, custom)?.ability);
  return resolved && { ability: resolved, skill, tool };
}

/** What a check is known by when looking for repeats (T10). */
export function knownBy({ skill, tool, ability }: Approach): string {
  return skill ?? tool ?? ability;
}

export function sameApproach(a: Approach, b: Approach): boolean {
  return a.ability === b.ability && a.skill === b.skill && a.tool === b.tool;
}

/** "Stealth", "Strength (Intimidation)" or "Sleight of Hand with Thieves' Tools". */
export function approachName(approach: Approach, custom?: readonly Aptitude[]): string {
  const { ability, skill, tool } = approach;
  const lead = skill ?? tool;
  if (lead === undefined) return ABILITY_NAMES[ability];
  const name = aptitudeName(lead, custom);
  const swapped = (findAptitude(lead, custom)?.ability ?? ability) !== ability;
  const head = swapped ? `${ABILITY_NAMES[ability]} (${name})` : name;
  return skill && tool ? `${head} with ${aptitudeName(tool, custom)}` : head;
}
