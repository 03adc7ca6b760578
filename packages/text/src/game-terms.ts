import {
  ABILITIES,
  ABILITY_NAMES,
  type Ability,
  type Approach,
  type Aptitude,
  findAptitude,
  knownAptitudes,
  saveId,
} from "@rollward/rules";
import { currentLanguage, inLanguage, pattern, t } from "./language";

type TranslatedNames = Record<string, Record<string, string>>;

/** Empty on an English page until it needs them, since they would make its script larger. */
let translated: TranslatedNames = {};

export function addNames(names: TranslatedNames): void {
  translated = names;
}

export async function loadNames(): Promise<void> {
  addNames((await import("./names")).TRANSLATED_NAMES);
}

/** The test language has no list, and marks a name as it does a message. */
function standardName(id: string, english: string): string {
  return translated[currentLanguage()]?.[id] ?? pattern(english, english, {});
}

export function abilityName(ability: Ability): string {
  return standardName(ability, ABILITY_NAMES[ability]);
}

/** "Dex". */
export function shortAbilityName(ability: Ability): string {
  return standardName(`${ability}-short`, ABILITY_NAMES[ability].slice(0, 3));
}

/** "Wisdom save". */
export function saveName(ability: Ability): string {
  return t("{ability} save", { ability: abilityName(ability) });
}

/** A skill's or a tool's name. A table's own keep the names that they were given. */
export function aptitudeName(id: string, custom?: readonly Aptitude[]): string {
  const standard = findAptitude(id);
  return standard ? standardName(id, standard.name) : (findAptitude(id, custom)?.name ?? id);
}

/** Every skill, or every tool, with the names and in the order of the current language. */
export function namedAptitudes(kind: Aptitude["kind"], custom?: readonly Aptitude[]): Aptitude[] {
  const { compare } = new Intl.Collator(currentLanguage());
  return knownAptitudes(kind, custom)
    .map((aptitude) => ({ ...aptitude, name: aptitudeName(aptitude.id, custom) }))
    .sort((one, other) => compare(one.name, other.name));
}

/** "Stealth", "Wisdom save", "Strength (Intimidation)" or "Sleight of Hand with Thieves' Tools". */
export function approachName(approach: Approach, custom?: readonly Aptitude[]): string {
  const { ability, skill, tool, save } = approach;
  if (save) return saveName(save);
  const lead = skill ?? tool;
  if (lead === undefined) return abilityName(ability);
  const name = aptitudeName(lead, custom);
  const swapped = (findAptitude(lead, custom)?.ability ?? ability) !== ability;
  const head = swapped ? `${abilityName(ability)} (${name})` : name;
  if (!skill || !tool) return head;
  return t("{skill} with {tool}", { skill: head, tool: aptitudeName(tool, custom) });
}

/** What each language calls an approach's skill, or else its tool or ability (T8). */
export function namesInEveryLanguage(approach: Approach, custom?: readonly Aptitude[]): string[] {
  const lead = approach.skill ?? approach.tool;
  return [
    inLanguage("en", () => (lead ? aptitudeName(lead, custom) : approachName(approach))),
    ...Object.values(translated).map((names) => names[lead ?? approach.ability]),
  ].filter((name) => name !== undefined);
}

/** "Stealth" or "Dexterity saves", for an id that an effect or a bonus names. */
export function rollsName(id: string, custom?: readonly Aptitude[]): string {
  if (id === "checks") return t("ability checks");
  if (id === "saves") return t("saves");
  const ability = ABILITIES.find((it) => id === it || id === saveId(it));
  if (!ability) return aptitudeName(id, custom);
  return id === ability
    ? t("{ability} checks", { ability: abilityName(ability) })
    : t("{ability} saves", { ability: abilityName(ability) });
}
