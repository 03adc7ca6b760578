import type { GameEvent } from "../events";
import { memberById } from "../party";
import type { RoomState } from "../state";

const STEP_NAMES: Record<GameEvent["type"], string> = {
  "check.rolled": "check",
  "check.revised": "changed check",
  "success.granted": "free success",
  "spell.spent": "spell",
  "effect.added": "added effect",
  "effect.removed": "ended effect",
  "turn.passed": "passed turn",
  "turn.reordered": "new turn order",
  "attendance.changed": "coming or going",
  "track.ruled": "track ruling",
  "narration.sent": "narration",
  "challenge.started": "start of the challenge",
  "challenge.ended": "end of the challenge",
  "stage.begun": "start of this stage",
  "stage.settled": "ruling on this stage",
  "stage.edited": "change to a stage",
  "stage.added": "added stage",
  "stage.moved": "moved stage",
  "stage.removed": "removed stage",
};

/** Completes "Undo …": "Mira's check", "the narration". */
export function describeStep(state: RoomState, event: GameEvent): string {
  const subject = "check" in event ? event.check : event;
  const id = "characterId" in subject ? subject.characterId : undefined;
  const name = id === undefined ? undefined : memberById(state, id)?.sheet.name;
  return `${name === undefined ? "the" : `${name}'s`} ${STEP_NAMES[event.type]}`;
}
