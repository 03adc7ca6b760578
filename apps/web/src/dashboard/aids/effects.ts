import type { ActiveEffect, Board } from "@rollward/protocol";
import { nameOf } from "../../table/cast";
import { effectName } from "../../table/words";

export type Effect = ActiveEffect["effect"];

export const DIE_SIDES = [4, 6, 8, 10, 12] as const;

export const GUIDANCE: Effect = { label: "Guidance", die: 4 };
export const HINDRANCE: Effect = { label: "Disadvantage", edge: "disadvantage" };

export const USUAL_EFFECTS: readonly Pick<ActiveEffect, "effect" | "lasts">[] = [
  { effect: GUIDANCE, lasts: "check" },
  { effect: { label: "Advantage", edge: "advantage" }, lasts: "check" },
  { effect: HINDRANCE, lasts: "check" },
  { effect: { label: "Enhance Ability", edge: "advantage" }, lasts: "stage" },
  { effect: { label: "Pass without Trace", bonus: 10 }, lasts: "stage" },
];

/** "Guidance (+d4) for Mira, once" */
export function describeEffect(
  { effect, lasts, targetId, helperId }: ActiveEffect,
  board: Board,
): string {
  const what = helperId ? `${nameOf(board, helperId)}'s help` : effectName(effect);
  const anyone = lasts === "stage" ? "everyone" : "whoever rolls next";
  const whom = targetId ? nameOf(board, targetId) : anyone;
  return `${what} for ${whom}, ${lasts === "stage" ? "all stage" : "once"}`;
}
