import { DIFFICULTIES, STATUSES, TEST_STYLES, WAIVERS } from "@rollward/rules";
import { z } from "zod";
import { reveal } from "./challenge";
import { approachSchema } from "./play";

// Every optional field here is absent for a seat that may not know it (S3).

const count = z.int().optional();
const flag = z.literal(true).optional();

const anyStage = {
  status: z.enum(STATUSES),
  reveal,
  title: z.string().optional(),
  scene: z.string().optional(),
  skills: z.array(z.string()).optional().describe("The usable skills, if the stage lists any."),
  waive: z.array(z.enum(WAIVERS)).readonly().optional(),
  dc: count,
  xp: count.describe("Once won; for the DM, once over."),
};

export const testViewSchema = z.object({
  kind: z.literal("test"),
  ...anyStage,
  opening: flag.describe("The three opening checks are being made, and are what is tallied."),
  difficulty: z.enum([...DIFFICULTIES, "opening"]).optional(),
  needed: count,
  failureLimit: count,
  successes: count,
  failures: count,
  concession: z.boolean().optional().describe("Once lost."),
  verdicts: z
    .record(z.string(), z.boolean())
    .optional()
    .describe("By check id: the passes and fails that were hidden until the stage ended."),
  style: z.enum(TEST_STYLES).optional(),
  repeats: z.array(z.string()).describe("The skills that would be a repeat now."),
  spent: z
    .record(z.string(), z.array(z.string()))
    .optional()
    .describe("In the once-each style, the skills that each character has used."),
  charges: z.int().describe("Checks that the party's spells still give advantage on."),
  minimumSpell: z.int(),
});

export const trackViewSchema = z.object({
  characterId: z.string().optional().describe("Absent on a shared track."),
  progress: count,
  checks: z.int(),
  status: z.enum(STATUSES).optional(),
  closed: z.enum(["ended", "interrupted", "left"]).optional().describe("Why it takes no rolls."),
});

export const extendedViewSchema = z.object({
  kind: z.literal("extended"),
  ...anyStage,
  label: z.string().optional(),
  tool: z.string().optional(),
  shared: z.boolean(),
  tracks: z.array(trackViewSchema),
  maxChecks: count,
  firstFumble: z.enum(["fail", "setback"]),
  secondsPerCheck: z.int(),
  seconds: z.int().describe("Time spent in the story."),
  impossible: flag,
  workers: z
    .record(
      z.string(),
      z.object({
        approaches: z.array(approachSchema).describe("Used in this attempt, the latest first."),
        keepWorking: flag.describe("The latest approach needs no further approval."),
      }),
    )
    .describe("By character id: those who have started."),
});

export const stageViewSchema = z.discriminatedUnion("kind", [testViewSchema, extendedViewSchema]);

export type TestView = z.infer<typeof testViewSchema>;
export type TrackView = z.infer<typeof trackViewSchema>;
export type ExtendedView = z.infer<typeof extendedViewSchema>;
export type StageView = z.infer<typeof stageViewSchema>;
