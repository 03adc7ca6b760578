import {
  ABILITIES,
  ABILITY_NAMES,
  type Ability,
  type Aptitude,
  findAptitude,
  idFromName,
  SKILLS,
  TOOLS,
} from "@rollward/rules";

/** Other spellings that sheets and their owners use. */
const ALIASES: Record<string, string> = {
  animal: "animal-handling",
  "handle-animal": "animal-handling",
  "slight-of-hand": "sleight-of-hand",
  "thiefs-tools": "thieves-tools",
  "vehicles-land": "land-vehicles",
  "vehicles-water": "water-vehicles",
  "playing-card-set": "playing-cards",
  "three-dragon-ante-set": "three-dragon-ante",
};

/** A name without its case, spacing or punctuation: "Sleight of Hand " is `sleightofhand`. */
export function compact(name: string): string {
  return idFromName(name.slice(0, 200)).replaceAll("-", "");
}

const BY_NAME = new Map<string, Aptitude | undefined>([
  ...TOOLS.map((tool) => [compact(tool.name.replace("'s", "")), tool] as const),
  ...[...SKILLS, ...TOOLS].map((aptitude) => [compact(aptitude.name), aptitude] as const),
  ...Object.entries(ALIASES).map(([alias, id]) => [compact(alias), findAptitude(id)] as const),
]);

/** The standard skill or tool of that name, however it is spelt. */
export function aptitudeNamed(name: string): Aptitude | undefined {
  return BY_NAME.get(compact(name));
}

/** "Dex" and "dexterity" are both `dex`. */
export function abilityNamed(name: string): Ability | undefined {
  const key = name.trim().toLowerCase();
  return ABILITIES.find((it) => it === key || ABILITY_NAMES[it].toLowerCase() === key);
}

/** Writes as "-" every dash that people use for a minus sign. */
export function plainSigns(text: string): string {
  return text.normalize("NFKC").replace(/− ?|[‐-―]/g, "-");
}
