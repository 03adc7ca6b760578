import { type Character, LIMITS } from "@rollward/protocol";
import {
  ABILITY_NAMES,
  type Ability,
  type Aptitude,
  type Feature,
  findAptitude,
  idFromName,
  knownAptitudes,
  PROFICIENCIES,
  type Proficiency,
  proficiencyBonus,
} from "@rollward/rules";
import {
  blankCharacter,
  hasRoomFor,
  proficiencyIn,
  toolsOf,
  withAptitude,
  withBonus,
  withProficiency,
} from "./edit";
import { aptitudeNamed } from "./names";
import { excerpt } from "./unreadable";

const MOST_WARNINGS = 40;

/** Features that change some checks in ways that a sheet's numbers cannot hold. */
const TABLE_FEATURES = /\b(Silver Tongue|Ear for Deceit|Indomitable Might|Primal Knowledge)\b/gi;

/** A character being read from a file, with everything the player should know about the reading. */
export class Draft {
  sheet: Character = { ...blankCharacter(), name: "Adventurer" };
  readonly #warnings = new Set<string>();

  get warnings(): string[] {
    const all = [...this.#warnings];
    const more = all.splice(MOST_WARNINGS).length;
    return more > 0 ? [...all, `There are ${more} more warnings. Check every number.`] : all;
  }

  /** Every skill on the sheet, each with the ability this character uses for it. */
  get skills(): Aptitude[] {
    return knownAptitudes("skill", this.sheet.custom);
  }

  get tools(): Aptitude[] {
    return toolsOf(this.sheet);
  }

  warn(message: string): void {
    this.#warnings.add(message);
  }

  /** For a thing that bears on checks but has no place on a sheet. */
  leaveOut(what: string): void {
    this.warn(`${what}. That is not in these numbers: tell the DM when it applies.`);
  }

  leaveOutFeaturesIn(text: string): void {
    for (const [name] of text.matchAll(TABLE_FEATURES))
      this.leaveOut(`${name} changes some checks`);
  }

  setName(name: string): void {
    this.sheet.name = excerpt(name, LIMITS.name) || this.sheet.name;
  }

  setLevel(level: number | undefined): void {
    if (level) this.sheet.level = this.#within(1, 20, level, "The level");
    else this.warn("No level was found, so it is set to 1.");
  }

  setScore(ability: Ability, score: number | undefined): void {
    const name = ABILITY_NAMES[ability];
    if (score === undefined) this.warn(`No ${name} score was found, so it is set to 10.`);
    else this.sheet.abilities[ability] = this.#within(1, 30, score, name);
  }

  setExhaustion(level: number | undefined): void {
    if (!level) return;
    this.sheet.exhaustion = this.#within(0, 6, level, "Exhaustion");
    this.warn(
      `The sheet has exhaustion ${this.sheet.exhaustion}, which counts on top of these modifiers. Clear it if you have rested.`,
    );
  }

  addFeature(feature: Feature): void {
    if (!this.sheet.features.includes(feature)) this.sheet.features.push(feature);
  }

  addBonus(key: string, bonus: number): void {
    this.sheet = withBonus(this.sheet, key, (this.sheet.bonuses[key] ?? 0) + bonus);
  }

  /** The skill or tool of that name, added to the sheet if it is the player's own. */
  aptitude(kind: Aptitude["kind"], label: string, ability?: Ability): Aptitude | undefined {
    const name = excerpt(label);
    const id = aptitudeNamed(name)?.id ?? idFromName(name);
    const known = findAptitude(id, this.sheet.custom);
    const aptitude = {
      id,
      kind,
      name: known?.name ?? name,
      ability: ability ?? known?.ability ?? "int",
    };
    if (!hasRoomFor(this.sheet, aptitude)) {
      this.warn(`The ${kind} "${name}" could not be added.`);
      return undefined;
    }
    if (!known && !ability) this.warn(`${name} names no ability, so it uses Intelligence.`);
    this.sheet = withAptitude(this.sheet, aptitude);
    return aptitude;
  }

  /** Proficiency from several sources does not add up: the best one counts. */
  grant(aptitude: Aptitude, proficiency: Proficiency | undefined): void {
    const held = proficiencyIn(this.sheet, aptitude);
    if (!proficiency) return;
    if (held && PROFICIENCIES.indexOf(held) >= PROFICIENCIES.indexOf(proficiency)) return;
    this.sheet = withProficiency(this.sheet, aptitude, proficiency);
  }

  /** Remarkable Athlete's half proficiency rounds up, where a sheet's rounds down. */
  grantHalfRoundedUp(ability: Ability): void {
    for (const skill of this.skills) {
      if (skill.ability !== ability || proficiencyIn(this.sheet, skill)) continue;
      this.grant(skill, "half");
      this.addBonus(skill.id, proficiencyBonus(this.sheet.level) % 2);
    }
    this.leaveOut(`Half proficiency also counts on ${ABILITY_NAMES[ability]} checks with no skill`);
  }

  /** A sheet's proficiency bonus follows from its level, so any other becomes flat bonuses. */
  useProficiencyBonus(actual: number): void {
    const usual = proficiencyBonus(this.sheet.level);
    if (actual === usual) return;
    const jack = this.sheet.features.includes("jack-of-all-trades") ? "half" : "none";
    for (const aptitude of [...this.skills, ...this.tools]) {
      const shares = { none: 0, half: 0.5, proficient: 1, expertise: 2 };
      const share = shares[proficiencyIn(this.sheet, aptitude) ?? jack];
      this.addBonus(aptitude.id, Math.floor(actual * share) - Math.floor(usual * share));
    }
    this.warn(
      `The proficiency bonus is ${actual}, not this level's ${usual}. The difference is kept as a bonus on each skill and tool, so it counts twice on a check that uses both.`,
    );
  }

  #within(min: number, max: number, value: number, what: string): number {
    const kept = Math.min(max, Math.max(min, Math.floor(value)));
    if (kept !== value)
      this.warn(`${what} is ${value} on the sheet, and is set to ${kept}. Check it.`);
    return kept;
  }
}
