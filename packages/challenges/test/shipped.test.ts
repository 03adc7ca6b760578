import type { Stage } from "@rollward/protocol";
import { stageOdds } from "@rollward/rules/odds";
import { CLASSES, readyMade } from "@rollward/sheets/ready-made";
import { describe, expect, test } from "vitest";
import { checkChallenge, SHIPPED } from "../src";

const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);

/** Twelve parties of four, with every class in four of them. */
function partiesAt(level: number) {
  const sheets = CLASSES.map((name) => readyMade(name, level));
  return sheets.map((_, first) =>
    [0, 1, 5, 8].flatMap((step) => sheets[(first + step) % sheets.length] ?? []),
  );
}

const PARTIES = new Map(LEVELS.map((level) => [level, partiesAt(level)]));

test("twelve challenges ship, and several have stages of both kinds", () => {
  const kinds = SHIPPED.map((it) => new Set(it.at(1).stages.map(({ kind }) => kind)).size);
  expect(new Set(SHIPPED.map(({ id }) => id)).size).toBe(12);
  expect(kinds.filter((count) => count === 2).length).toBeGreaterThan(3);
});

describe.each(SHIPPED)("the $id", ({ at }) => {
  test("is a valid challenge with a scene, narration and outcomes for every stage", () => {
    const challenge = at(5);
    expect(checkChallenge(challenge)).toEqual({ challenge });
    for (const { kind, scene, skills = [], narration, outcomes } of challenge.stages) {
      const lines = skills.flatMap((skill) => [narration?.[skill]?.pass, narration?.[skill]?.fail]);
      const endings = [
        outcomes?.success,
        outcomes?.failure,
        kind !== "test" || outcomes?.concession,
      ];
      expect(skills.length).toBeGreaterThanOrEqual(5);
      expect([scene, ...lines, ...endings].every(Boolean)).toBe(true);
    }
  });

  test("can be attempted by everyone, and is fair, at every level", () => {
    const faults: string[] = [];
    const judge = (stage: Stage, level: number) => {
      const odds = (PARTIES.get(level) ?? []).map((party) => stageOdds(stage, party));
      const chances = odds.map(({ success }) => success);
      const mean = chances.reduce((sum, chance) => sum + chance) / chances.length;
      const shutOut = odds.some(({ cannotAttempt }) => cannotAttempt.length > 0);
      if (shutOut || mean < 0.55 || mean > 0.95 || Math.min(...chances) < 0.25) {
        faults.push(
          `${stage.title} at level ${level}: mean ${mean}, least ${Math.min(...chances)}`,
        );
      }
    };
    for (const level of LEVELS) for (const stage of at(level).stages) judge(stage, level);
    expect(faults).toEqual([]);
  });
});
