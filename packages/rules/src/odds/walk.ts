import { addTallies, type Race, type Tallies } from "./race";
import type { Turn } from "./turns";

/** The games that have come to the same skills being repeats, and the same ones being spent. */
export interface Branch {
  repeats: readonly string[];
  /** In the once-each style: "id skill", for each skill that a character has used. */
  spent: readonly string[];
  tallies: Tallies;
}

/** How the players choose (O1). */
export type Picking = "best" | "random";

export interface Walk {
  picking: Picking;
  turns: readonly Turn[];
  /** How many of the turns belong to an opening. */
  opening: number;
  onceEach: boolean;
  /** False when T10 is switched off, and so no skill is a repeat. */
  repeatsCount: boolean;
  /** How many more picks may be followed. */
  budget: number;
}

/** Chances that differ by less than this are equal but for rounding. */
const TIE = 1e-13;

function picks(walk: Walk, turn: Turn, { repeats, spent }: Branch, dc: number): readonly string[] {
  const usable = walk.onceEach
    ? turn.skills.filter((skill) => !spent.includes(`${turn.id} ${skill}`))
    : turn.skills;
  if (walk.picking === "random") {
    const fresh = usable.filter((skill) => !repeats.includes(skill));
    return fresh.length > 0 ? fresh : usable;
  }
  const chances = usable.map((skill) => turn.chance(skill, repeats.includes(skill), dc));
  const best = Math.max(...chances);
  return usable.filter((_, index) => (chances[index] ?? 0) > best - TIE).slice(0, 1);
}

/**
 * Plays the turn at `index` in every branch, merging those that can no longer be told apart.
 * `repeatsAfter` says what a pick leaves behind for T10.
 */
export function playTurn(
  walk: Walk,
  index: number,
  race: Race,
  branches: readonly Branch[],
  repeatsAfter: (before: readonly string[], skill: string) => readonly string[],
): Branch[] {
  const turn = walk.turns[index];
  if (!turn || walk.budget < 0) return [];
  const { dc } = race.targets;
  // Forgetting what was spent by those who will not act again lets far more branches merge.
  const later = walk.turns.slice(index + 1, index < walk.opening ? walk.opening : undefined);
  const stillToAct = new Set(walk.onceEach ? later.map(({ id }) => id) : []);
  const matters = (use: string): boolean => stillToAct.has(use.slice(0, use.indexOf(" ")));

  const merged = new Map<string, Branch>();
  for (const branch of branches) {
    const skills = picks(walk, turn, branch, dc);
    walk.budget -= skills.length;
    if (walk.budget < 0) return [];
    for (const skill of skills) {
      const repeats = walk.repeatsCount ? repeatsAfter(branch.repeats, skill) : branch.repeats;
      const spent = walk.onceEach
        ? [...branch.spent, `${turn.id} ${skill}`].filter(matters).sort()
        : branch.spent;
      const key = repeats.length + spent.length === 0 ? "" : `${repeats}/${spent}`;
      const into = merged.get(key) ?? { repeats, spent, tallies: race.empty() };
      merged.set(key, into);
      const chance = turn.chance(skill, branch.repeats.includes(skill), dc);
      race.roll(branch.tallies, 1 / skills.length, chance, into.tallies);
    }
  }
  race.next();
  return [...merged.values()];
}

/**
 * `playTurn` for the usual test at random, in time linear in the skills rather than quadratic: the
 * games that go on to a skill are an even share of all of them, less those that just used it.
 */
export function playTurnAtRandom(turn: Turn, race: Race, branches: readonly Branch[]): Branch[] {
  const pool = race.empty();
  const barred = new Map<string, Tallies>();
  for (const { repeats, tallies } of branches) {
    const repeat = repeats.find((skill) => turn.skills.includes(skill));
    if (repeat !== undefined) barred.set(repeat, tallies);
    addTallies(pool, tallies, 1 / (turn.skills.length - (repeat === undefined ? 0 : 1)));
  }

  const next = turn.skills.map((skill): Branch => {
    const from = pool.slice();
    const justUsed = barred.get(skill);
    if (justUsed) addTallies(from, justUsed, -1 / (turn.skills.length - 1));
    const tallies = race.empty();
    race.roll(from, 1, turn.chance(skill, false, race.targets.dc), tallies);
    return { repeats: [skill], spent: [], tallies };
  });
  race.next();
  return next;
}
