import { ABILITIES, FEATURES, findAptitude, PROFICIENCIES } from "@rollward/rules";
import { z } from "zod";
import { aptitudeId, customAptitudes, integer, name } from "./primitives";

const score = integer(1, 30).default(10);
const proficiencies = z.record(aptitudeId, z.enum(PROFICIENCIES)).default({});
const GENERAL_BONUSES: readonly string[] = ["all", ...ABILITIES];

export const characterSchema = z
  .strictObject({
    name,
    level: integer(1, 20).default(1),
    abilities: z
      .strictObject({ str: score, dex: score, con: score, int: score, wis: score, cha: score })
      .prefault({}),
    skills: proficiencies,
    tools: proficiencies,
    bonuses: z
      .record(aptitudeId, integer(-100, 100))
      .default({})
      .describe("Flat bonuses, under `all` or the id of a skill, a tool or an ability."),
    features: z.array(z.enum(FEATURES)).max(FEATURES.length).default([]),
    exhaustion: integer(0, 6).default(0),
    custom: customAptitudes
      .optional()
      .describe("The sheet's own skills and tools, and standard ones with another usual ability."),
  })
  .superRefine((sheet, context) => {
    const kindOf = (id: string): string | undefined => findAptitude(id, sheet.custom)?.kind;
    const strangers = {
      skills: Object.keys(sheet.skills).find((id) => kindOf(id) !== "skill"),
      tools: Object.keys(sheet.tools).find((id) => kindOf(id) !== "tool"),
      bonuses: Object.keys(sheet.bonuses).find(
        (id) => !kindOf(id) && !GENERAL_BONUSES.includes(id),
      ),
    };
    for (const [field, id] of Object.entries(strangers)) {
      if (id === undefined) continue;
      const kind = field === "tools" ? "tool" : "skill";
      context.addIssue({
        code: "custom",
        path: [field, id],
        message: `There is no ${kind} called "${id}". A sheet lists its homebrew under "custom".`,
      });
    }
  });

export type Character = z.output<typeof characterSchema>;
export type CharacterInput = z.input<typeof characterSchema>;
