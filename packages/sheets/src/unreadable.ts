import { z } from "zod";

/** Ends an import from any depth. Its message, which names the cause, is the player's to read. */
export class Unreadable extends Error {}

/** Text from the file, made fit to stand in a name or a message. */
export function excerpt(text: string, length = 60): string {
  const start = text.trim().slice(0, length);
  return start
    .replace(/[\p{Cc}\s]+/gu, " ")
    .replace(/\p{Surrogate}/gu, "")
    .trim();
}

/** Parses, or says where in the file the fault lies. */
export function parseFile<T>(schema: z.ZodType<T>, json: unknown, kind: string): T {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const where = issue?.path.length ? ` at ${excerpt(issue.path.join("."), 100)}` : "";
  const why = excerpt(issue?.message ?? "", 150).replace(/\.?$/, ".");
  throw new Unreadable(`This ${kind} file has a fault${where}. ${why}`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const LONGEST_LIST = 5_000;
const TOO_LONG = `It has more than ${LONGEST_LIST.toLocaleString("en")} entries.`;

// Other programs' files write null for "nothing" and sometimes quote their numbers.

export function list<T>(entry: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .custom((value) => !Array.isArray(value) || value.length <= LONGEST_LIST, TOO_LONG)
    .optional()
    .transform((value) => value ?? [])
    .pipe(z.array(entry));
}

export function table<T>(entry: z.ZodType<T>): z.ZodType<Record<string, T>> {
  return z
    .custom((value) => !isObject(value) || Object.keys(value).length <= LONGEST_LIST, TOO_LONG)
    .optional()
    .transform((value) => value ?? {})
    .pipe(z.record(z.string(), entry));
}

/** An object that may be missing, in which case so is each of its fields. */
export function section<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess((value) => value ?? {}, z.object(shape));
}

export const number = z
  .union([z.number(), z.string(), z.boolean()], "It should be a number.")
  .nullish()
  .transform((value) => (value === "" || value == null ? undefined : Number(value)))
  .pipe(z.number("It should be a number.").optional());

export const text = z
  .union([z.string(), z.number(), z.boolean()], "It should be text.")
  .nullish()
  .transform((value) => String(value ?? ""));

export const flag = z.boolean("It should be true or false.").nullish();
