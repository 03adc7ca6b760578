// Times the odds: `npx tsx bench/odds.ts`.
import { cpus } from "node:os";
import { characterSchema, LIMITS, type Stage, stageSchema } from "@rollward/protocol";
import { type Sheet, SKILLS } from "@rollward/rules";
import { stageOdds, suggestions } from "@rollward/rules/odds";

const MS_PER_CASE = 2_000;
const skills = SKILLS.map(({ id }) => id);
const custom = Array.from({ length: LIMITS.custom }, (_, index) => ({
  id: `lore-${index}`,
  kind: "skill" as const,
  name: `Lore ${index}`,
  ability: "int" as const,
}));
const allSkills = [...skills, ...custom.map(({ id }) => id)];

function party(size: number, bonus: (index: number) => number, known = 5): Sheet[] {
  return Array.from({ length: size }, (_, index) =>
    characterSchema.parse({
      name: "Hero",
      level: 5,
      abilities: { str: 8 + (index % 10), dex: 18 - (index % 10), wis: 14 },
      skills: Object.fromEntries(
        Array.from({ length: known }, (_, nth) => [
          allSkills[(index * 3 + nth) % Math.max(known, skills.length)],
          "proficient",
        ]),
      ),
      bonuses: { all: bonus(index) },
      features: index % 2 ? ["halfling-luck"] : ["jack-of-all-trades"],
      custom: known > skills.length ? custom : undefined,
    }),
  );
}

function time(name: string, stage: Stage, work: (stage: Stage) => unknown): object {
  const allowed = stageSchema.parse(stage);
  const times: number[] = [];
  for (const end = performance.now() + MS_PER_CASE; performance.now() < end; ) {
    const start = performance.now();
    work(allowed);
    times.push(performance.now() - start);
  }
  const ms = (value = 0): number => Number(value.toFixed(1));
  const [first] = times;
  const median = times.sort((a, b) => a - b)[times.length >> 1];
  return { name, "first (ms)": ms(first), "median (ms)": ms(median) };
}

const eight = party(8, () => 0);
const crowd = party(LIMITS.characters, () => 0, allSkills.length);
const feeble = party(LIMITS.characters, (index) => -8 - (index % 4));
const opening: Stage = { kind: "test", difficulty: "opening", skills };
const climb: Stage = { kind: "extended", dc: 30, tracks: "each" };
const longest: Stage = {
  ...opening,
  skills: allSkills,
  dc: 16,
  successes: LIMITS.stageLength,
  failures: LIMITS.stageLength,
};
const tallest: Stage = {
  ...climb,
  dc: stageSchema.options[1].shape.dc.maxValue ?? 0,
  waive: ["competence"],
};

console.log(`${cpus()[0]?.model}, Node ${process.versions.node}`);
console.table([
  time("8 characters, 18 skills, an opening", opening, (it) => stageOdds(it, eight)),
  time("a suggestion for that test", opening, (it) => suggestions(it, eight, {}, 0.7)),
  time("that test, once each", { ...opening, style: "once-each" }, (it) => stageOdds(it, eight)),
  time("8 characters, a track each", climb, (it) => stageOdds(it, eight)),
  time("a suggestion for that climb", climb, (it) => suggestions(it, eight, {}, 0.7)),
  time("the largest test", longest, (it) => stageOdds(it, crowd)),
  time("the largest test, once each", { ...longest, style: "once-each" }, (it) =>
    stageOdds(it, crowd),
  ),
  time("the largest extended check", tallest, (it) => stageOdds(it, feeble)),
]);
