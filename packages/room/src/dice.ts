import type { Check, Seat, SeatDice } from "@rollward/protocol";
import { DISPLAY } from "@rollward/protocol";
import type { Roller } from "@rollward/rules";
import type { RoomState } from "./state";

/** A room's random numbers. Each seat has its own sequence of seeds, counted from 0. */
export interface Dice {
  seed(seat: Seat, nth: number): string;
  /** The hash of that seed, which is published before it is used. */
  commitment(seat: Seat, nth: number): string;
  roller(seed: string, entropy: string): Roller;
}

export function seedsUsed(state: RoomState, seat: Seat): number {
  return state.seeds[seat]?.count ?? 0;
}

export function seatDice(state: RoomState, seat: Seat, dice: Dice): SeatDice | undefined {
  if (seat === DISPLAY) return undefined;
  const latest = state.seeds[seat];
  return {
    next: dice.commitment(seat, latest?.count ?? 0),
    seed: latest?.seed,
    rolled: latest?.rolled,
  };
}

export interface Draw {
  sides: number;
  face: number;
}

/**
 * The faces that one seed must have given, in the order drawn, for a check to be what it shows:
 * those of its latest boost if it has one, else those of the roll itself. Typed d20s and boosts
 * come from no seed. A check does not say whether its bonus dice were typed, so they are listed.
 */
export function drawsOf(check: Check): Draw[] {
  const boost = check.boosts?.at(-1);
  if (boost?.origin === "typed") return [];
  if (boost)
    return [...(boost.luck ? [1] : []), boost.face].map((face) => ({ sides: boost.die, face }));

  const { dice, luck } = check;
  const faces = luck === undefined ? dice : [...dice.with(luck, 1), ...dice.slice(luck, luck + 1)];
  const d20s = check.origin === "typed" ? [] : faces.map((face) => ({ sides: 20, face }));
  const bonusDice = (check.effects ?? []).flatMap(({ die, face }) =>
    die && face ? { sides: die, face } : [],
  );
  return [...d20s, ...bonusDice];
}
