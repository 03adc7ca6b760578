import type { Audience, LogEntry } from "@rollward/protocol";
import { changesAfter } from "../matters";
import type { RoomState } from "../state";
import type { RoomEvent, Row } from "../stored/events";
import { entriesFor } from "../view/log";
import { extendLog } from "../view/recent-log";
import { isStep } from "../view/step-names";
import { evolveHistory, takeStep } from "./history";
import { evolveQueue } from "./queue";
import { evolveSeats } from "./seats";
import { unplayedAfter } from "./unplayed";
import { waitsAfter } from "./waits";

/** The room after one more committed row. It never rolls, and never refuses. */
export function evolve(state: RoomState, row: Row): RoomState {
  return evolveAndTell(state, row).state;
}

export interface Evolved {
  state: RoomState;
  /** What the row has added to each audience's log. */
  told: Record<Audience, LogEntry[]>;
}

export function evolveAndTell(state: RoomState, row: Row): Evolved {
  const told = { dm: entriesFor(row, "dm"), table: entriesFor(row, "table") };
  const log = extendLog(state.log, told.dm, told.table);
  // This copy is nobody else's yet, so it is finished in place.
  const after = row.events.reduce(apply, { ...state, seq: row.seq, log });
  after.unplayed = unplayedAfter(state, after, row);
  after.changes = changesAfter(state.changes, row, beginsRound(state, after));
  after.waits = waitsAfter(state, after, row);
  return { state: after, told };
}

function beginsRound(before: RoomState, after: RoomState): boolean {
  const [was, is] = [before.game.challenge?.round, after.game.challenge?.round];
  return is?.acted.length === 0 && (was?.number !== is.number || was.acted.length > 0);
}

function apply(state: RoomState, event: RoomEvent): RoomState {
  switch (event.type) {
    case "room.coded":
    case "room.configured":
    case "character.seated":
    case "character.updated":
    case "character.removed":
    case "key.issued":
    case "keys.revoked":
    case "claim.opened":
    case "claim.closed":
    case "channel.changed":
    case "mention.set":
    case "seed.used":
      return evolveSeats(state, event);
    case "declaration.placed":
    case "declaration.withdrawn":
    case "request.placed":
    case "request.closed":
      return { ...state, queue: evolveQueue(state.queue, event) };
    case "question.asked":
      return { ...state, questions: [...state.questions, event.question] };
    case "question.closed":
      return { ...state, questions: state.questions.filter(({ id }) => id !== event.questionId) };
    case "whisper.sent":
    case "reply.sent":
    case "nudge.sent":
      return state;
    case "step.undone":
    case "step.redone":
    case "challenge.archived":
      return evolveHistory(state, event);
    default:
      if (!isStep(event)) throw new Error(`Row ${state.seq} has an unknown event, ${event.type}.`);
      return takeStep(state, event);
  }
}
