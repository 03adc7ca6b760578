import type { Approach } from "./approach";
import { bestProficiency, type ModifierParts, modifierParts, sumParts } from "./modifier";
import { type Edition, isProficient, type Sheet } from "./sheet";

export const MODES = ["normal", "advantage", "disadvantage"] as const;
export type Mode = (typeof MODES)[number];

/** The sources of disadvantage that the rules apply by themselves (T8, T9, T10, C12). */
export const PENALTIES = ["undescribed", "acted-again", "repeat", "exhaustion"] as const;
export type Penalty = (typeof PENALTIES)[number];

/** The sources of advantage that the rules apply by themselves (C4, T12). */
export const BOONS = ["tool-and-skill", "spell"] as const;
export type Boon = (typeof BOONS)[number];

/** Everything the DM can set aside: the above, competence (X2) and the once-each style (T16). */
export const WAIVERS = [...PENALTIES, ...BOONS, "competence", "once-each"] as const;
export type Waiver = (typeof WAIVERS)[number];

/** Something added to a check before the roll (C8): Guidance, a friend's help, a good story. */
export interface Effect {
  label: string;
  edge?: "advantage" | "disadvantage";
  bonus?: number;
  /** The sides of a bonus die. */
  die?: 4 | 6 | 8 | 10 | 12;
}

/** What the table, rather than the sheet, brings to a check. */
export interface Circumstances {
  edition: Edition;
  penalties?: readonly Penalty[];
  spellCharged?: boolean;
  effects?: readonly Effect[];
  waive?: readonly Waiver[];
}

/** Everything about a check that is known before the dice fall. */
export interface Terms {
  parts: ModifierParts;
  modifier: number;
  mode: Mode;
  boons: Boon[];
  penalties: Penalty[];
  /** What would have applied, had it not been waived. */
  waived: (Boon | Penalty)[];
  effects: readonly Effect[];
  /** Reliable Talent applies (C5). */
  reliable: boolean;
  /** Halfling Luck applies (C7). */
  lucky: boolean;
}

/** The one place where a check's modifier and mode are settled, for previews, odds and rolls. */
export function weighCheck(sheet: Sheet, approach: Approach, circumstances: Circumstances): Terms {
  const { edition, effects = [], waive = [] } = circumstances;

  const parts = modifierParts(sheet, approach, edition);
  const fromEffects = flatBonus(effects);
  if (fromEffects !== 0) parts.effects = fromEffects;

  const earned: Boon[] = [];
  if (edition === "2024" && knowsSkillAndTool(sheet, approach)) earned.push("tool-and-skill");
  if (circumstances.spellCharged) earned.push("spell");

  const incurred = [...(circumstances.penalties ?? [])];
  if (edition === "2014" && sheet.exhaustion > 0) incurred.push("exhaustion");

  const boons = earned.filter((boon) => !waive.includes(boon));
  const penalties = incurred.filter((penalty) => !waive.includes(penalty));
  return {
    parts,
    modifier: sumParts(parts),
    mode: modeOf(
      boons.length > 0 || effects.some(({ edge }) => edge === "advantage"),
      penalties.length > 0 || effects.some(({ edge }) => edge === "disadvantage"),
    ),
    boons,
    penalties,
    waived: waive.length === 0 ? [] : [...earned, ...incurred].filter((it) => waive.includes(it)),
    effects,
    reliable:
      sheet.features.includes("reliable-talent") && isProficient(bestProficiency(sheet, approach)),
    lucky: sheet.features.includes("halfling-luck"),
  };
}

export function flatBonus(effects: readonly Effect[]): number {
  return effects.reduce((sum, { bonus = 0 }) => sum + bonus, 0);
}

/** C3: however many sources each side has, they cancel. */
function modeOf(advantage: boolean, disadvantage: boolean): Mode {
  if (advantage === disadvantage) return "normal";
  return advantage ? "advantage" : "disadvantage";
}

function knowsSkillAndTool(sheet: Sheet, { skill, tool }: Approach): boolean {
  return !!skill && !!tool && isProficient(sheet.skills[skill]) && isProficient(sheet.tools[tool]);
}
