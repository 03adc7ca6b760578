import { abilityModifier } from "./abilities";
import { type Approach, resolveApproach } from "./approach";
import { SKILLS } from "./aptitudes";
import { type Edition, type Proficiency, proficiencyBonus, type Sheet } from "./sheet";

export const MODIFIER_PARTS = [
  "ability",
  "half",
  "proficient",
  "expertise",
  "jack",
  "bonus",
  "exhaustion",
  "effects",
  "ruling",
] as const;
export type ModifierPart = (typeof MODIFIER_PARTS)[number];

/** A modifier, itemised so that it can explain itself. Parts worth nothing are left out. */
export type ModifierParts = Partial<Record<ModifierPart, number>>;

/** Per level, under the 2024 rules. */
export const EXHAUSTION_PENALTY = -2;

const SHARES: Record<Proficiency, number> = { half: 0.5, proficient: 1, expertise: 2 };

/** The larger of the skill's proficiency and the tool's, never their sum (C2). */
export function bestProficiency(sheet: Sheet, { skill, tool }: Approach): Proficiency | undefined {
  const inSkill = skill === undefined ? undefined : sheet.skills[skill];
  const inTool = tool === undefined ? undefined : sheet.tools[tool];
  if (inSkill && inTool) return SHARES[inSkill] >= SHARES[inTool] ? inSkill : inTool;
  return inSkill ?? inTool;
}

/** C2, C6 and C12. */
export function modifierParts(sheet: Sheet, approach: Approach, edition: Edition): ModifierParts {
  const parts: ModifierParts = {};
  const ability = abilityModifier(sheet.abilities[approach.ability]);
  if (ability !== 0) parts.ability = ability;

  const proficiency = bestProficiency(sheet, approach);
  const fullShare = proficiencyBonus(sheet.level);
  if (proficiency) {
    parts[proficiency] = Math.floor(fullShare * SHARES[proficiency]);
  } else if (sheet.features.includes("jack-of-all-trades")) {
    if (approach.skill || edition === "2014") parts.jack = Math.floor(fullShare / 2);
  }

  let bonus = 0;
  for (const key of ["all", approach.ability, approach.skill, approach.tool]) {
    if (key !== undefined) bonus += sheet.bonuses[key] ?? 0;
  }
  if (bonus !== 0) parts.bonus = bonus;

  if (sheet.exhaustion > 0 && edition === "2024")
    parts.exhaustion = EXHAUSTION_PENALTY * sheet.exhaustion;
  return parts;
}

export function sumParts(parts: ModifierParts): number {
  let sum = 0;
  for (const part in parts) sum += parts[part as ModifierPart] ?? 0;
  return sum;
}

export function modifier(sheet: Sheet, approach: Approach, edition: Edition): number {
  return sumParts(modifierParts(sheet, approach, edition));
}

/** The number printed beside each skill on a character sheet, custom skills included. */
export function skillModifiers(sheet: Sheet, edition: Edition = "2024"): Record<string, number> {
  const modifiers: Record<string, number> = {};
  for (const { id, kind } of [...SKILLS, ...(sheet.custom ?? [])]) {
    const approach = kind === "skill" && resolveApproach({ skill: id }, sheet.custom);
    if (approach) modifiers[id] = modifier(sheet, approach, edition);
  }
  return modifiers;
}

/** "+3" or "−1". */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}
