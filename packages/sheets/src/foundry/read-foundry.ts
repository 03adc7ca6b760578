import { ABILITIES, type Feature } from "@rollward/rules";
import type { Draft } from "../draft";
import { abilityNamed } from "../names";
import { excerpt } from "../unreadable";
import { type Actor, type Effect, parseActor, type Training } from "./actor";
import { activeEffects, changesInOrder } from "./effects";
import { Fields, subjectOf } from "./fields";
import { SKILL_NAMES } from "./keys";
import { grantMultiplier, readTools } from "./tools";

const FEATURE_FLAGS: { feature: Feature; flag: string; item: RegExp }[] = [
  { feature: "reliable-talent", flag: "reliableTalent", item: /^reliable talent$/i },
  { feature: "jack-of-all-trades", flag: "jackOfAllTrades", item: /^jack of all trades$/i },
  { feature: "halfling-luck", flag: "halflingLucky", item: /^(\w+ )?halfling$/i },
];

/** A Foundry VTT actor of the dnd5e system. */
export function readFoundry(json: unknown, draft: Draft): void {
  const actor = parseActor(json);
  draft.setName(actor.name);
  readLevel(actor, draft);

  const fields = new Fields(actor, draft);
  const effects = activeEffects(actor);
  for (const change of changesInOrder(effects)) fields.apply(change);

  for (const ability of ABILITIES) {
    draft.setScore(ability, fields.number(`abilities.${ability}.value`));
    draft.addBonus(ability, fields.bonus(`abilities.${ability}.bonuses.check`));
  }
  draft.addBonus("all", fields.bonus("bonuses.abilities.check"));
  readSkills(actor, fields, draft);
  readTools(actor, fields, draft);
  readFeatures(actor, fields, draft);
  draft.useProficiencyBonus(fields.number("prof") ?? 0);
  draft.setExhaustion(fields.number("attributes.exhaustion"));
  leaveOutCircumstances(actor, effects, draft);
}

function readLevel({ type, items, system }: Actor, draft: Draft): void {
  const classes = items.filter((item) => item.type === "class");
  const level = classes.reduce((sum, item) => sum + (item.system.levels ?? 1), 0);
  if (type !== "npc") {
    draft.setLevel(level || system.details.level);
    return;
  }
  // A challenge rating gives the same proficiency bonus as the level of that number.
  draft.setLevel(Math.max(1, level, Math.floor(system.details.cr ?? 0)));
  draft.warn("This is an NPC, so its challenge rating stands in for a level.");
}

function readSkills({ system }: Actor, fields: Fields, draft: Draft): void {
  for (const key of fields.keys("skills")) {
    const name = SKILL_NAMES.get(key) ?? (system.skills[key]?.label || key);
    const chosen = fields.choice(`skills.${key}.ability`);
    const skill = draft.aptitude("skill", name, abilityNamed(chosen));
    if (!skill) continue;
    if (chosen && !abilityNamed(chosen)) {
      draft.warn(`${skill.name} uses "${excerpt(chosen)}", which is not one of the six abilities.`);
    }
    grantMultiplier(draft, skill, fields.number(`skills.${key}.value`));
    draft.addBonus(skill.id, fields.bonus(`skills.${key}.bonuses.check`));
  }
  const onEverySkill = fields.bonus("bonuses.abilities.skill");
  for (const { id } of draft.skills) draft.addBonus(id, onEverySkill);
}

function readFeatures({ items }: Actor, fields: Fields, draft: Draft): void {
  const traits = items.filter(({ type }) => type === "feat" || type === "race");
  for (const { feature, flag, item } of FEATURE_FLAGS) {
    const named = traits.find(({ name }) => item.test(name));
    if (fields.flag(flag)) draft.addFeature(feature);
    else if (named) {
      draft.warn(
        `The sheet lists ${excerpt(named.name)}, but Foundry has its benefit switched off. Switch it on under Features if you have it.`,
      );
    }
  }
  for (const { name } of traits) draft.leaveOutFeaturesIn(name);

  if (!fields.flag("remarkableAthlete")) return;
  if (items.some(({ type, system }) => type === "class" && system.source.rules === "2024")) {
    draft.leaveOut("Remarkable Athlete gives advantage on Athletics");
  } else {
    for (const ability of ["str", "dex", "con"] as const) draft.grantHalfRoundedUp(ability);
  }
}

function leaveOutCircumstances({ system, items }: Actor, effects: Effect[], draft: Draft): void {
  const leaveOutRoll = (path: string, { mode, min, max }: Training["roll"]): void => {
    const edge = mode && (mode > 0 ? "advantage" : "disadvantage");
    if (edge) draft.leaveOut(`The sheet gives ${edge} on ${subjectOf(path)}`);
    if (min || max) draft.leaveOut(`The sheet limits what the die can show for ${subjectOf(path)}`);
  };
  for (const group of ["abilities", "skills", "tools"] as const) {
    for (const [key, entry] of Object.entries(system[group])) {
      leaveOutRoll(`${group}.${key}`, "check" in entry ? entry.check.roll : entry.roll);
    }
  }

  for (const { name, system: armour } of items) {
    if (armour.equipped && (armour.stealth || armour.properties.includes("stealthDisadvantage"))) {
      draft.leaveOut(`${excerpt(name)} gives disadvantage on Stealth`);
    }
  }
  for (const status of effects.flatMap((it) => [...it.statuses, it.flags.core.statusId])) {
    if (/^(poison|frightened|fear)/.test(status)) {
      draft.leaveOut(`The condition "${excerpt(status)}" gives disadvantage on checks`);
    }
  }
}
