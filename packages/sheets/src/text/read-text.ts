import { ABILITIES, FEATURES, SKILLS, signed } from "@rollward/rules";
import type { Draft } from "../draft";
import { abilityNamed, plainSigns } from "../names";
import { CLASSES } from "../ready-made";
import { LARGEST_MODIFIER, matchTotals, type Total } from "../totals";
import { excerpt, Unreadable } from "../unreadable";
import { type Entry, entriesIn } from "./entries";

const LONGEST_TEXT = 20_000;
const NAME_LINE = /^(?:character )?name ?[:=] ?(.*)$/im;
const CLASS_LABEL = new RegExp(`\\b(${CLASSES.join("|")}|Artificer)$`, "i");
/** Numbers that are on every sheet and have no bearing on a check. */
const IRRELEVANT = /passive|initiative|speed|armou?r class|hit points|^(ac|hp|pb|xp)$/i;
/** Alone on its line, it may stand above or below its numbers. */
const SAVES_HEADING = /^\W*(saving throws|saves)\W*$/im;

/** A list of skills with their final modifiers, and perhaps a name, a level and scores. */
export function readText(source: string, draft: Draft): void {
  if (source.length > LONGEST_TEXT) {
    throw new Unreadable("This text is far longer than a list of skills. Paste only the skills.");
  }
  let text = source.replace(/\s*[\r\n]\s*/g, "\n").replace(/[^\S\n]+/g, " ");
  draft.setName(NAME_LINE.exec(text)?.[1] ?? "");
  text = plainSigns(text.replace(NAME_LINE, ""));
  for (const feature of FEATURES) {
    const name = new RegExp(feature.replaceAll("-", "[- ]"), "gi");
    if (name.test(text)) draft.addFeature(feature);
    text = text.replace(name, "");
  }
  const stated = /\b(?:level|lvl)\b[ :.]{0,3}(\d+)|\b(\d\d?)(?:st|nd|rd|th)[- ]level/gi;
  const [level] = [...text.matchAll(stated)].map((match) => Number(match[1] ?? match[2]));
  const written = /.{0,30}(- \d|\d-(?![\w ])).{0,20}/.exec(text)?.[0];
  if (written) {
    throw new Unreadable(
      `In "${excerpt(written)}" the dash may or may not be a minus sign. Write each modifier like +2 or -2.`,
    );
  }

  for (const [bracketed, digits] of text.matchAll(/\p{L}{1,20}[ ,;:]{0,2}\((\d+)\)/gu)) {
    draft.warn(`The number in "${bracketed}" has no sign, and is read as +${digits}.`);
  }

  const { entries, unread } = entriesIn(text.replace(stated, ""));
  const totals = totalsIn(entries, draft);
  if (totals.length === 0) {
    const found = unread[0] ? ` in "${excerpt(unread[0])}"` : "";
    throw new Unreadable(
      `No skill with a modifier was found${found}. Write them like "Athletics +5, Stealth +7".`,
    );
  }
  for (const part of unread)
    draft.warn(`"${excerpt(part, 100)}" was not understood and is left out.`);

  const classes = entries.filter(({ label }) => CLASS_LABEL.test(label.text));
  const classLevels = classes.reduce((sum, { figure }) => sum + figure.value, 0);
  draft.setLevel(classLevels || level);
  // Beside saving throws, "Str +5" need not be the ability's modifier.
  const scores = SAVES_HEADING.test(text)
    ? entries.filter(({ figure }) => !figure.signed)
    : entries;
  readScores(scores, totals, draft);
  matchTotals(draft, totals, false);
}

function totalsIn(entries: Entry[], draft: Draft): Total[] {
  const totals = new Map<string, Total>();
  for (const { label, figure } of entries) {
    const isScore = abilityNamed(label.text) !== undefined;
    const usable = Number.isInteger(figure.value) && Math.abs(figure.value) <= LARGEST_MODIFIER;
    if (IRRELEVANT.test(label.text) || (usable && (isScore || CLASS_LABEL.test(label.text))))
      continue;
    // An unknown name is a skill of the player's own if it comes with its ability.
    const named = usable && (label.aptitude ?? label.ability);
    const aptitude =
      named && draft.aptitude(label.aptitude?.kind ?? "skill", label.text, label.ability);
    const earlier = aptitude && totals.get(aptitude.id);
    if (!aptitude) {
      draft.warn(
        `"${excerpt(`${label.text} ${figure.text}`)}" was not understood and is left out.`,
      );
    } else if (!earlier) {
      totals.set(aptitude.id, { aptitude, total: figure.value });
    } else if (earlier.total !== figure.value) {
      draft.warn(
        `${aptitude.name} is listed as ${signed(earlier.total)} and as ${signed(figure.value)}. The first is used.`,
      );
    }
  }
  return [...totals.values()];
}

function readScores(entries: Entry[], totals: Total[], draft: Draft): void {
  const complete = SKILLS.every(({ id }) => totals.some(({ aptitude }) => aptitude.id === id));
  let missing = false;
  for (const ability of ABILITIES) {
    const given = entries.find(({ label }) => abilityNamed(label.text) === ability)?.figure;
    const own = totals.filter(
      ({ aptitude }) => aptitude.kind === "skill" && aptitude.ability === ability,
    );
    if (given && Number.isInteger(given.value)) {
      draft.setScore(
        ability,
        given.signed || given.value === 0 ? 10 + 2 * given.value : given.value,
      );
      continue;
    }
    missing = true;
    // In a full list, an ability's weakest skill is most likely the bare ability.
    if (!complete || own.length === 0) continue;
    const weakest = Math.min(...own.map(({ total }) => total));
    draft.setScore(ability, Math.max(1, Math.min(20, 10 + 2 * weakest)));
  }
  draft.warn("The modifiers are as listed. Which skills are proficient is a guess from them.");
  if (missing && complete) draft.warn("Scores that were not listed are estimated from the skills.");
  else if (missing)
    draft.warn("Scores that were not listed are 10, and unlisted skills go by them.");
}
