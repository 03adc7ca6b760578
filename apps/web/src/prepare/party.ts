import { type Character, characterSchema, type RoomSettings } from "@rollward/protocol";
import type { Edition } from "@rollward/rules";

/** Whom a challenge is being prepared for. */
export interface ForParty {
  party: readonly Character[];
  settings: Pick<RoomSettings, "edition" | "custom">;
}

/** Stands in for a real party until there is one. */
export function sampleParty(level: number, _edition?: Edition): Character[] {
  const classes = ["fighter", "rogue", "cleric", "wizard"] as const;
  return classes.map((characterClass) =>
    characterSchema.parse({ name: characterClass, level, bonuses: { all: 3 } }),
  );
}
