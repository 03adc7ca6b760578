import {
  ABILITIES,
  ABILITY_NAMES,
  type Ability,
  type Aptitude,
  abilityModifier,
  type Proficiency,
  proficiencyBonus,
  SKILLS,
} from "@rollward/rules";
import type { Draft } from "../draft";
import { proficiencyIn } from "../edit";
import { abilityNamed, aptitudeNamed, compact, plainSigns } from "../names";
import { LARGEST_MODIFIER, matchTotals, type Total } from "../totals";
import { excerpt, Unreadable } from "../unreadable";
import { formFields } from "./form-fields";

type Fields = Map<string, string>;

/** On the official sheet, the skills' boxes are numbered from here in alphabetical order. */
const FIRST_CHECKBOX = 23;
const MARKS = new Map<string, Proficiency>([
  ["H", "half"],
  ["E", "expertise"],
]);

function numberIn(value = ""): number | undefined {
  const plain = plainSigns(value).replace(/\s/g, "");
  const digits = /^\(?([-+]?\d{1,2})\)?\*?$/.exec(plain)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function skillField(fields: Fields, { id }: Aptitude, suffix = ""): string {
  const short = id === "animal-handling" && fields.get(`animal${suffix}`);
  return fields.get(compact(id) + suffix) || short || "";
}

function textIn(fields: Fields, names: RegExp): string {
  return [...fields].flatMap(([name, value]) => (names.test(name) ? value : [])).join("\n");
}

/** The official 2014 sheet, D&D Beyond's export, and sheets that name their fields alike. */
export async function readPdf(bytes: Uint8Array, draft: Draft): Promise<void> {
  const fields = await formFields(bytes);
  requireCharacter(fields);
  draft.setName(fields.get("charactername") ?? "");
  readLevel(fields, draft);
  for (const ability of ABILITIES) readScore(fields, ability, draft);
  readFeatures(fields, draft);
  readSkills(fields, draft);

  const tools = textIn(fields, /^(proficiencieslang|tool)/).replace(/vehicles \(/gi, "vehicles-");
  for (const entry of tools.split(/[\r\n,;:.&()]| and /, 500)) {
    const tool = aptitudeNamed(entry);
    if (tool?.kind === "tool") draft.grant(tool, "proficient");
  }
  if (Object.keys(draft.sheet.tools).length > 0) {
    draft.warn(
      "A PDF gives no modifiers for tools. Add any expertise or bonus that you have with them.",
    );
  }
}

function requireCharacter(fields: Fields): void {
  if (fields.size === 0) {
    throw new Unreadable(
      "This PDF has no form fields: it is a scan, or was printed to PDF. Use the fillable original, or paste your skills.",
    );
  }
  if (!fields.has("sleightofhand") && !(fields.has("athletics") && fields.has("arcana"))) {
    throw new Unreadable(
      "This PDF's fields are not those of the official 2014 sheet or of D&D Beyond's. Paste your skills instead.",
    );
  }
  if (
    !SKILLS.some((skill) => skillField(fields, skill)) &&
    !ABILITIES.some((it) => fields.get(it))
  ) {
    throw new Unreadable(
      "This character sheet is blank. Fill it in and save it, or paste your skills.",
    );
  }
}

function readLevel(fields: Fields, draft: Draft): void {
  // "Rogue 5 / Bard 2", where a year in brackets is an edition.
  const levels = (fields.get("classlevel") || fields.get("level"))?.match(/(?<!\d)\d\d?(?!\d)/g);
  const level = levels?.reduce((sum, it) => sum + Number(it), 0);
  const bonus = numberIn(fields.get("profbonus"));
  if (!level && bonus && bonus >= 2) {
    draft.setLevel(4 * (bonus - 2) + 1);
    draft.warn(
      `No level was found, so it is set to ${draft.sheet.level}, from the proficiency bonus.`,
    );
    return;
  }
  draft.setLevel(level);
  if (bonus && bonus !== proficiencyBonus(draft.sheet.level)) {
    draft.warn(
      `The proficiency bonus of +${bonus} is not that of level ${draft.sheet.level}. Check the level.`,
    );
  }
}

/** Players disagree about which of an ability's two boxes holds the score. */
function readScore(fields: Fields, ability: Ability, draft: Draft): void {
  const boxes = [fields.get(ability), fields.get(`${ability}mod`)];
  const numbers = boxes.flatMap((box) => numberIn(box) ?? []);
  const [high, low] = numbers.toSorted((a, b) => b - a);
  const name = ABILITY_NAMES[ability];
  if (high !== undefined && low === undefined && (high < 6 || boxes.join().includes("+"))) {
    draft.setScore(ability, 10 + 2 * high);
    return;
  }
  draft.setScore(ability, high);
  if (high !== undefined && low !== undefined && abilityModifier(high) !== low) {
    draft.warn(
      `${name} is ${high} with a modifier of ${low}, which do not agree. The score is used.`,
    );
  }
}

function readFeatures(fields: Fields, draft: Draft): void {
  const features = textIn(fields, /feat|^actions/);
  const classes = fields.get("classlevel") ?? "";
  const levelIn = (name: string): number =>
    Number(new RegExp(`${name}[^\\d/,]{0,30}(\\d\\d?)\\b`, "i").exec(classes)?.[1] ?? 0);

  if (/jack.of.all.trades/i.test(features) || levelIn("bard") >= 2)
    draft.addFeature("jack-of-all-trades");
  if (/halfling/i.test(textIn(fields, /^(race|species)/))) draft.addFeature("halfling-luck");
  if (/reliable.talent/i.test(features) || levelIn("rogue") >= 11)
    draft.addFeature("reliable-talent");
  else if (levelIn("rogue") >= 7) {
    draft.warn(
      "Under the 2024 rules this rogue has Reliable Talent. Switch it on under Features if so.",
    );
  }
  draft.leaveOutFeaturesIn(features);
}

function readSkills(fields: Fields, draft: Draft): void {
  const totals: Total[] = [];
  for (const [index, skill] of SKILLS.entries()) {
    const ability = abilityNamed(skillField(fields, skill, "mod"));
    const aptitude = draft.aptitude("skill", skill.name, ability) ?? skill;
    const mark =
      skillField(fields, skill, "prof") || fields.get(`checkbox${FIRST_CHECKBOX + index}`);
    const proficiency = MARKS.get(mark?.toUpperCase() ?? "") ?? "proficient";
    const jack = proficiency === "half" && draft.sheet.features.includes("jack-of-all-trades");
    if (mark && !jack) draft.grant(aptitude, proficiency);

    const written = skillField(fields, skill);
    const total = numberIn(written);
    if (total !== undefined && Math.abs(total) <= LARGEST_MODIFIER)
      totals.push({ aptitude, total });
    else if (written) {
      draft.warn(
        `${skill.name} reads "${excerpt(written)}", so it is worked out from the score instead.`,
      );
    }
  }
  matchTotals(
    draft,
    totals,
    SKILLS.some((skill) => proficiencyIn(draft.sheet, skill)),
  );

  // What every skill has over its due, as from a Stone of Good Luck, is a bonus to every check.
  const [shared = 0, ...others] = new Set(SKILLS.map(({ id }) => draft.sheet.bonuses[id] ?? 0));
  if (shared !== 0 && others.length === 0) draft.sheet.bonuses = { all: shared };
  if ([...fields].some(([name, value]) => /^customskill/.test(name) && value)) {
    draft.warn("The sheet has skills of its own, which were not read. Add them below.");
  }
}
