import { closest } from "fastest-levenshtein";

export type Path = readonly PropertyKey[];

export interface Mistake {
  path: Path;
  message: string;
}

const QUOTED = 40;

/** What somebody typed, short enough to sit in a sentence. */
export function quote(typed: string): string {
  return `"${typed.length > QUOTED ? `${typed.slice(0, QUOTED)}…` : typed}"`;
}

export function didYouMean(typed: string, valid: readonly string[]): string {
  return `Did you mean "${closest(typed.slice(0, QUOTED).toLowerCase(), [...valid])}"?`;
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `Stage 2 ("The vault"), dc: Use a whole number…` */
export function describeMistake({ path, message }: Mistake, challenge: unknown): string {
  const [first, index, ...rest] = path;
  const inStage = first === "stages" && typeof index === "number";
  const where = (inStage ? rest : path).map((step) =>
    typeof step === "number" ? `entry ${step + 1}` : String(step).slice(0, QUOTED),
  );
  if (inStage) {
    const stage =
      isMapping(challenge) && Array.isArray(challenge.stages) && challenge.stages[index];
    const title = isMapping(stage) && typeof stage.title === "string" && stage.title;
    where.unshift(`Stage ${index + 1}${title ? ` (${quote(title)})` : ""}`);
  }
  return where.length > 0 ? `${where.join(", ")}: ${message}` : message;
}
