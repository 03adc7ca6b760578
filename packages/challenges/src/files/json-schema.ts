import { challengeSchema } from "@rollward/protocol";
import { z } from "zod";

/** The JSON Schema of a challenge file, for editors to complete and check it by. */
export function challengeJsonSchema(): z.core.JSONSchema.JSONSchema {
  const file = challengeSchema.extend({ $schema: z.string().optional() });
  return { ...z.toJSONSchema(file, { io: "input" }), title: "A Rollward challenge" };
}
