import { CHALLENGE_RATINGS, DIFFICULTIES, TEST_STYLES } from "@rollward/rules";
import { z } from "zod";
import { LIMITS } from "./limits";
import { aptitudeId, customAptitudes, integer, name, text, waivers } from "./primitives";

export const reveal = z.enum(["all", "progress", "nothing"]);
export type Reveal = z.infer<typeof reveal>;

export const experience = integer(0, 10_000_000);

const MOST_SKILLS = 18 + LIMITS.custom;
const line = text(LIMITS.intent).optional();
const prose = text(LIMITS.prose).optional();
const length = integer(1, LIMITS.stageLength).optional();
const testDc = integer(0, 100).optional();

const anyStage = {
  title: text(LIMITS.name).optional(),
  scene: prose.describe("Read aloud, and shown to the players when the stage begins."),
  notes: prose.describe("Only the DM reads this."),
  reveal: reveal.optional().describe("What the players learn."),
  skills: z
    .array(aptitudeId)
    .max(MOST_SKILLS)
    .optional()
    .describe("The usable skills. Any other waits for the DM."),
  narration: z
    .record(aptitudeId, z.strictObject({ pass: line, fail: line }))
    .refine((lines) => Object.keys(lines).length <= MOST_SKILLS, "That is too many skills.")
    .optional()
    .describe("Prepared lines by skill or tool, offered to the DM after the roll."),
  outcomes: z.strictObject({ success: line, failure: line, concession: line }).optional(),
  waive: waivers.optional().describe("Rules switched off for this stage."),
  xp: experience.optional().describe("Replaces the computed experience."),
};

export const testStageSchema = z.strictObject({
  kind: z.literal("test"),
  ...anyStage,
  difficulty: z.enum([...DIFFICULTIES, "opening"]).optional(),
  cr: z
    .literal(CHALLENGE_RATINGS, "Use 0, 0.125, 0.25, 0.5 or a whole number up to 30.")
    .optional(),
  level: integer(1, 20).optional(),
  dcSource: z.enum(["formula", "table"]).optional(),
  openingDc: testDc,
  longer: integer(0, 50).optional(),
  dcBonus: integer(-50, 50).optional(),
  extraSuccesses: integer(-50, 50).optional(),
  dc: testDc,
  successes: length,
  failures: length,
  style: z.enum(TEST_STYLES).optional(),
  xpSource: z.enum(["cr", "level"]).optional(),
});

export const extendedStageSchema = z.strictObject({
  kind: z.literal("extended"),
  ...anyStage,
  dc: integer(1, 1_000),
  tracks: z.enum(["shared", "each"]).optional(),
  tool: aptitudeId.optional(),
  maxChecks: length,
  secondsPerCheck: integer(1, 31_536_000).optional(),
  firstFumble: z
    .enum(["fail", "setback"])
    .optional()
    .describe("What a natural 1 on the first roll does."),
  impossible: z.boolean().optional().describe("Nothing can be rolled, whatever the modifier."),
});

export const stageSchema = z.discriminatedUnion("kind", [testStageSchema, extendedStageSchema]);

export const challengeSchema = z.strictObject({
  title: name,
  stages: z.array(stageSchema).min(1, "A challenge needs a stage.").max(LIMITS.stages),
  custom: customAptitudes.optional().describe("Skills and tools that this challenge adds."),
});

export type TestStage = z.infer<typeof testStageSchema>;
export type ExtendedStage = z.infer<typeof extendedStageSchema>;
export type Stage = z.infer<typeof stageSchema>;
export type Challenge = z.infer<typeof challengeSchema>;
