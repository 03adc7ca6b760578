import { type Imported, LIMITS, type Odds, refuse } from "@rollward/protocol";
import { createLane, type Lane } from "./lane";

export interface Lanes {
  odds: Lane<unknown, Odds>;
  character: Lane<Uint8Array, Imported>;
}

const SECONDS = 20;
const backlog = { jobs: 200, bytes: 6 * LIMITS.fileBytes };

/** A lane each, so that a slow file keeps nobody waiting for odds. */
export function createLanes(): Lanes {
  const filename = new URL("./work-thread.js", import.meta.url).href;
  return {
    odds: createLane({
      worker: { filename, name: "odds" },
      seconds: SECONDS,
      backlog,
      tooHard: refuse("too-large", "These odds take too long to work out. Try a shorter stage."),
    }),
    character: createLane({
      worker: { filename, name: "character" },
      seconds: SECONDS,
      backlog,
      tooHard: refuse("too-large", "This file is too much to read. Paste the skill list instead."),
    }),
  };
}
