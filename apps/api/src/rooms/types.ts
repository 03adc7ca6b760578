import type { Command, Refusal, Seat } from "@rollward/protocol";
import type { BoardOf, Dice, Evolved, RoomState, Row, SeatCommand } from "@rollward/room";
import type { FastifyBaseLogger } from "fastify";
import type { Account } from "./budgets";

export type RoomId = number;
export type Log = Pick<FastifyBaseLogger, "debug" | "info" | "warn" | "error">;
export type AnyCommand = Command | (SeatCommand & { id: string });

/** Who is speaking. It is asked of the very state that a command is decided on. */
export type Credential = (state: RoomState) => Seat | Refusal;

/** One reading of a room. */
export interface Room {
  id: RoomId;
  /** Set for a demo room. */
  expiresAt: Date | null;
  /** The secret behind the room's seeds. */
  diceKey: string;
  /** Changes whenever its data may have gone back in time. */
  epoch: string;
  dice: Dice;
  boardOf: BoardOf;
  state: RoomState;
}

export interface Accepted {
  seq: number;
  state: RoomState;
  /** The command had been accepted before, and `seq` is its first answer. */
  repeat: boolean;
}

export interface Commit extends Evolved {
  row: Row;
  /** The command behind the row, if it was submitted to this node just now. */
  command?: AnyCommand;
  /** Who pays for storing it and telling of it. */
  account?: Account;
}

/** What a row has to tell the world outside, for the outbox. */
export type NoticeOf = (
  before: RoomState,
  row: Row,
  after: RoomState,
  actor: Seat,
) => string | undefined;

/** Hears of every commit to one room, in order, whichever node made it. */
export interface Watcher {
  /** `room` is as the commit has left it. */
  committed(commit: Commit, room: Room): void;
  /** The room has been loaded afresh, with other seeds and perhaps another past. */
  replaced(): void;
  deleted(): void;
}

export interface RoomCounts {
  open: number;
  queued: number;
  accepted: number;
  repeated: number;
  refused: number;
  conflicts: number;
  outages: number;
}

/** No method rejects: an outage is an `unavailable` refusal. */
export interface Rooms {
  /** Opens a room under this code. A resent opening gets the room that it opened before. */
  create(
    code: string,
    opening: (room: Room) => Extract<AnyCommand, { type: "room.open" }>,
    options?: { expiresAt?: Date },
  ): Promise<Room | Refusal>;
  /** A replaced code still finds its room: compare it with the state's. `account` pays for a load. */
  find(code: string, account: Account): Promise<Room | Refusal>;
  read(id: RoomId, account?: Account): Promise<Room | Refusal>;
  /** With no `account`, the seat and the table pay. */
  submit(
    id: RoomId,
    credential: Credential,
    command: AnyCommand,
    account?: Account,
  ): Promise<Accepted | Refusal>;
  delete(id: RoomId, credential: Credential): Promise<Refusal | undefined>;
  /** The room as it stands in memory, if it is there. It is, just after a read. */
  peek(id: RoomId): Room | undefined;
  /** About how many bytes it takes, while it is in memory. */
  weightOf(id: RoomId): number;
  /** Carries on from what `peek` has just given. A watched room stays in memory. */
  watch(id: RoomId, watcher: Watcher): void;
  unwatch(id: RoomId, watcher: Watcher): void;
  /** Hears of what this node does, for the other nodes' sake. A deleted room has no `seq`. */
  onChange(listener: (id: RoomId, seq?: number) => void): void;
  /** Hears when this node has put something in the outbox. */
  onNotice(listener: (id: RoomId) => void): void;
  /** Hears how long each group commit took, and how many rows it held. */
  onGroupCommit(listener: (seconds: number, rows: number) => void): void;
  counts(): RoomCounts;
  /** Refuses new work, and waits for what was queued. */
  close(): Promise<void>;
}
