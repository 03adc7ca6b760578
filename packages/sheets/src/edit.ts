import { type Character, LIMITS } from "@rollward/protocol";
import {
  ABILITIES,
  type Aptitude,
  findAptitude,
  modifier,
  type Proficiency,
} from "@rollward/rules";

export function blankCharacter(): Character {
  return {
    name: "",
    level: 1,
    abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
    skills: {},
    tools: {},
    bonuses: {},
    features: [],
    exhaustion: 0,
  };
}

const FIELDS = { skill: "skills", tool: "tools" } as const;

function withEntry<T>(record: Record<string, T>, key: string, value?: T): Record<string, T> {
  const { [key]: _old, ...rest } = record;
  return value === undefined ? rest : { ...record, [key]: value };
}

export function proficiencyIn(sheet: Character, { id, kind }: Aptitude): Proficiency | undefined {
  return sheet[FIELDS[kind]][id];
}

export function withProficiency(
  sheet: Character,
  { id, kind }: Aptitude,
  proficiency: Proficiency | undefined,
): Character {
  return { ...sheet, [FIELDS[kind]]: withEntry(sheet[FIELDS[kind]], id, proficiency) };
}

export function withBonus(sheet: Character, key: string, bonus: number): Character {
  return { ...sheet, bonuses: withEntry(sheet.bonuses, key, bonus || undefined) };
}

/** Makes the sheet know a skill or tool, or its usual ability, where that is not standard. */
export function withAptitude(sheet: Character, aptitude: Aptitude): Character {
  const { custom: before = [], ...rest } = sheet;
  const custom = before.filter(({ id }) => id !== aptitude.id);
  if (findAptitude(aptitude.id)?.ability !== aptitude.ability) custom.push(aptitude);
  return custom.length > 0 ? { ...rest, custom } : rest;
}

export function withoutAptitude(sheet: Character, aptitude: Aptitude): Character {
  const cleared = withBonus(withProficiency(sheet, aptitude, undefined), aptitude.id, 0);
  const { custom: before = [], ...rest } = cleared;
  const custom = before.filter(({ id }) => id !== aptitude.id);
  return custom.length > 0 ? { ...rest, custom } : rest;
}

/** The number a paper sheet prints. Exhaustion is left to the table, whose edition prices it. */
export function printedModifier(sheet: Character, { id, kind, ability }: Aptitude): number {
  return modifier({ ...sheet, exhaustion: 0 }, { ability, [kind]: id }, "2024");
}

/** Reaches a final modifier by a flat bonus, leaving scores and proficiency as they are. */
export function withModifier(sheet: Character, aptitude: Aptitude, total: number): Character {
  const bonus = sheet.bonuses[aptitude.id] ?? 0;
  return withBonus(sheet, aptitude.id, bonus + total - printedModifier(sheet, aptitude));
}

const RESERVED_IDS: readonly string[] = ["", "all", "constructor", ...ABILITIES];

/** Whether the character schema would take the sheet with this skill or tool on it. */
export function hasRoomFor(
  { custom = [] }: Pick<Character, "custom">,
  { id, kind }: Aptitude,
): boolean {
  const known = findAptitude(id, custom);
  const fit = !RESERVED_IDS.includes(id) && id.length <= LIMITS.name && !/[\p{Lu}\p{Lt}]/u.test(id);
  return fit && (known?.kind ?? kind) === kind && custom.length < LIMITS.custom;
}

/** The tools that a sheet has anything to say about. */
export function toolsOf(
  sheet: Character,
  custom: readonly Aptitude[] = sheet.custom ?? [],
): Aptitude[] {
  const own = (sheet.custom ?? []).map(({ id }) => id);
  const ids = new Set([...Object.keys({ ...sheet.tools, ...sheet.bonuses }), ...own]);
  return [...ids]
    .flatMap((id) => findAptitude(id, custom) ?? [])
    .filter(({ kind }) => kind === "tool");
}
