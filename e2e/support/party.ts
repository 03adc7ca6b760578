import type { CharacterInput } from "./table";

/** Level 4, with +6 in the skills named and +4 in the others of that ability. */
export function hero(name: string, ability: string, ...skills: string[]): CharacterInput {
  const proficient = skills.map((skill) => [skill, "proficient"]);
  return { name, level: 4, abilities: { [ability]: 18 }, skills: Object.fromEntries(proficient) };
}
