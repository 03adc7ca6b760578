import { ABILITIES, findAptitude, WAIVERS } from "@rollward/rules";
import { z } from "zod";
import { LIMITS } from "./limits";

// The pages' content policy forbids the `eval` that zod tries as soon as an object schema is built.
if ("document" in globalThis) z.config({ jitless: true });

// PostgreSQL stores neither a NUL nor half a surrogate pair, and no keyboard types them.
const UNSTORABLE = /[\0\p{Surrogate}]/u;

export function text(max: number): z.ZodString {
  return z
    .string()
    .max(max, { error: `Keep this to ${max.toLocaleString("en")} characters.`, abort: true })
    .refine((value) => !UNSTORABLE.test(value), "This has a character that is not text.");
}

export function integer(min: number, max: number): z.ZodInt {
  const error = `Use a whole number from ${min} to ${max}.`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

export const name = text(LIMITS.name).trim().min(1, "This cannot be blank.");
export const commandId = text(LIMITS.commandId).min(1);
export const characterId = z.string().regex(/^c\d{1,9}$/, "That is not a character's id.");
/** The `seq` of the command that made something, which is also that thing's id. */
export const seq = z.int().min(0);

export const ability = z.enum(ABILITIES);
export const waivers = z.array(z.enum(WAIVERS)).max(WAIVERS.length);

export const aptitudeId = z
  .string()
  .max(LIMITS.name, { abort: true })
  .regex(
    /^[\p{Ll}\p{Lo}\p{Lm}\p{N}]+(-[\p{Ll}\p{Lo}\p{Lm}\p{N}]+)*$/u,
    "Use an id like sleight-of-hand.",
  )
  // Ids are used as keys, beside `all` and the abilities.
  .refine((id) => id !== "constructor", "That name is reserved.");

const RESERVED: readonly string[] = ["all", ...ABILITIES];

export const customAptitudes = z
  .array(
    z
      .strictObject({
        id: aptitudeId.refine((id) => !RESERVED.includes(id), "That name is reserved."),
        kind: z.enum(["skill", "tool"]),
        name,
        ability,
      })
      .refine(({ id, kind }) => (findAptitude(id)?.kind ?? kind) === kind, {
        path: ["kind"],
        error: "A standard skill cannot become a tool, nor a tool a skill.",
      }),
  )
  .max(LIMITS.custom);

export const dieSides = z.literal([4, 6, 8, 10, 12]);

export const effect = z.strictObject({
  label: name,
  edge: z.enum(["advantage", "disadvantage"]).optional(),
  bonus: integer(-50, 50).optional(),
  die: dieSides.optional(),
});
