import { ABILITY_NAMES, type Ability, type Aptitude } from "@rollward/rules";
import { abilityNamed, aptitudeNamed } from "../names";

/** What a number can belong to: a skill or tool, an ability, or something else on the sheet. */
export interface Label {
  text: string;
  aptitude?: Aptitude;
  /** The ability that is named: by itself, or as the "(Dex)" of a skill. */
  ability?: Ability;
}

interface Figure {
  text: string;
  value: number;
  signed: boolean;
}

export interface Entry {
  label: Label;
  figure: Figure;
}

type Token = Label | Figure;

const PIECE = /[-+]?\d+(?:[.,]\d+|d\d+|st|nd|rd|th)?|\([a-z]+\)|\p{L}[\p{L}'’]*/giu;
/** Headings and marks that come along with a copied list. */
const FILLER =
  /^(skills?|tools?|ability|abilities|scores?|stats?|prof|proficient|proficiency|proficiencies|expertise|expert|not|half|mod|modifiers?|bonus|total|and|[xpeo])$/i;
/** A heading of saving throws, with the abilities and numbers that follow it on its line. */
const SAVES = new RegExp(
  `\\b(saving throws|saves)\\b([^\\p{L}\\n]*(${Object.entries(ABILITY_NAMES).flat().join("|")})\\b)*([ :]*[-+]?\\d+)?`,
  "giu",
);
const LONGEST_NAME = 4;

function isFigure(token: Token | undefined): token is Figure {
  return token !== undefined && "value" in token;
}

function tokenise(segment: string): Token[] {
  const pieces = segment.match(PIECE) ?? [];
  const tokens: Token[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at] ?? "";
    const last = tokens.at(-1);
    if (/\d/.test(piece)) {
      const value = Number(piece.replace(/(st|nd|rd|th)$/i, ""));
      tokens.push({ text: piece, value, signed: /^[-+]/.test(piece) });
      continue;
    }
    const word = piece.replace(/[()]/g, "");
    const ability = abilityNamed(word);
    const owner = tokens.findLast((token): token is Label => !isFigure(token));
    if (ability && word !== piece && owner) {
      owner.ability = ability;
      continue;
    }
    const name = longestName(pieces.slice(at, at + LONGEST_NAME));
    const afterStranger = last && !isFigure(last) && !last.aptitude && !last.ability;
    if (name && !(afterStranger && /passive$/i.test(last.text))) {
      tokens.push({ text: name.aptitude.name, aptitude: name.aptitude });
      at += name.length - 1;
    } else if (FILLER.test(word)) continue;
    else if (ability) tokens.push({ text: word, ability });
    else if (afterStranger) last.text += ` ${word}`;
    else tokens.push({ text: word });
  }
  return tokens;
}

function longestName(words: string[]): { aptitude: Aptitude; length: number } | undefined {
  for (let length = words.length; length > 0; length--) {
    const aptitude = aptitudeNamed(words.slice(0, length).join(" "));
    if (aptitude) return { aptitude, length };
  }
  return undefined;
}

/** In a table, an ability beside a skill is that skill's column, not a score. */
function withoutAbilityColumn(tokens: Token[]): Token[] {
  const isSkill = (token?: Token): boolean => !isFigure(token) && token?.aptitude !== undefined;
  return tokens.filter(
    (token, at) =>
      isFigure(token) ||
      isSkill(token) ||
      !token.ability ||
      !(isSkill(tokens[at - 1]) || isSkill(tokens[at + 1])),
  );
}

/** A stray word may be dropped, but not from "passive Insight 14" or from "Sailing Wis +4". */
function strayOwnsNumber(all: Token[], [first, ...others]: Label[]): boolean {
  const loneAbility = !first?.aptitude && others.length === 0;
  return loneAbility || all.some(({ text }) => /passive/i.test(text));
}

/** Pairs labels with numbers, provided that there is only one way to do it. */
function pair(all: Token[]): Entry[] | undefined {
  const known = (token: Token): boolean =>
    isFigure(token) || Boolean(token.aptitude ?? token.ability);
  const plain = withoutAbilityColumn(all);
  // A heading before the list, or a remark after it.
  const trimmed = plain.slice(plain.findIndex(known), plain.findLastIndex(known) + 1);
  for (const tokens of [plain, trimmed]) {
    const shape = tokens.map((token) => (isFigure(token) ? "n" : "l")).join("");
    const figures = tokens.filter(isFigure);
    const labels = tokens.filter((token): token is Label => !isFigure(token));
    const inStep = /^((ln)+|(nl)+)$/.test(shape) || (/^l+n+$/.test(shape) && labels.every(known));
    const safe = tokens === plain || !strayOwnsNumber(all, labels);
    if (!inStep || !safe || labels.length !== figures.length) continue;
    return labels.flatMap((label, at) => (figures[at] ? { label, figure: figures[at] } : []));
  }
  return undefined;
}

/** Takes away what would be mistaken for a modifier, or would come between it and its sign. */
function tidy(text: string): string {
  return text
    .replace(/^[ \t]*(\d+[.)]|[-*•])[ \t]+(?=[\p{L}+-])/gmu, "")
    .replace(/\+\s+(?=\d)/g, "+")
    .replace(/^-\n(?=\d)/gm, "-")
    .replace(SAVES, "")
    .replace(/\bprof(iciency|\.)? bonus\b/gi, "PB")
    .replace(/(\d)[ \t]{0,3}\((?:passive )?[-+]?\d+\)/gi, "$1")
    .replace(/(\d),(?=[-+]?\d)/g, "$1 ");
}

/** Finds each labelled number in a list. `unread` is the text that would not pair up. */
export function entriesIn(text: string): { entries: Entry[]; unread: string[] } {
  const entries: Entry[] = [];
  const unread: string[] = [];
  const sink = (tokens: Token[]): void => {
    const matters = tokens.some((token) => isFigure(token) || token.aptitude);
    if (matters) unread.push(tokens.map((token) => token.text).join(" "));
  };

  // Lines that hold only a name or only a number wait here for their other halves.
  let waiting: Token[] = [];
  const flush = (): void => {
    const paired = pair(waiting);
    if (paired) entries.push(...paired);
    else sink(waiting);
    waiting = [];
  };

  for (const line of tidy(text).split("\n")) {
    const cells = line
      .split(/[,;|]/)
      .map(tokenise)
      .filter((cell) => cell.length > 0);
    const tokens = cells.flat();
    if (tokens.every(isFigure) || !tokens.some(isFigure)) {
      waiting.push(...tokens);
      continue;
    }
    flush();
    const selfContained = cells.some((cell) => pair(cell));
    for (const part of selfContained ? cells : [tokens]) {
      const paired = pair(part);
      if (paired) entries.push(...paired);
      else sink(part);
    }
  }
  flush();
  return { entries, unread };
}
