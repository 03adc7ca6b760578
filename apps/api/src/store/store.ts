import type { FactStore } from "./fact-store";
import type { OutboxStore } from "./outbox-store";
import type { PictureStore } from "./picture-store";

export interface StoreLocation {
  dataDir: string;
  databaseUrl?: string | undefined;
}

/** What is kept of a room beside its log. Ids are never used twice. */
export interface RoomRecord {
  id: number;
  /** 32 random bytes in hex, from which the room's seeds derive. It is never in a backup. */
  diceKey: string;
  createdAt: Date;
  expiresAt: Date | null;
}

/** One accepted command. */
export interface NewRow {
  roomId: number;
  seq: number;
  seat: string;
  /** Unique within a room and a seat. */
  commandId: string;
  format: number;
  /** JSON text. */
  events: string;
  /** Marks the rows that archive a finished challenge, so that they can be listed quickly. */
  archives: boolean;
  /** JSON text for the outbox, which is stored with the row or not at all. */
  notice?: string;
  /** The accepting node's time, which clients have been sent. It defaults to now. */
  createdAt?: Date | string | number;
}

export interface StoredRow extends NewRow {
  createdAt: Date;
}

/**
 * - `conflict`: the seq or the command id is taken, or the room is gone. Reload to see which.
 * - `invalid`: the database cannot hold one of the row's values, and never will.
 */
export type AppendOutcome = "stored" | "conflict" | "invalid";

export interface Snapshot {
  seq: number;
  format: number;
  /** JSON text. */
  state: string;
}

/** A room's record and a page of its log, read at one instant. */
export interface Tail {
  room: RoomRecord;
  /**
   * The same on every node. It changes whenever the room's data may have been restored from an
   * earlier copy.
   */
  epoch: string;
  /** The seq at which the log ends. */
  head: number;
  /** One page, oldest first. Ask again if it stops short of `head`. */
  rows: NewRow[];
}

export interface LoadedRoom extends Tail {
  /** `rows` start after it. */
  snapshot: Snapshot | null;
}

/** A room as the host's list shows it. It needs no replay. */
export interface RoomSummary {
  id: number;
  codes: string[];
  lastUsedAt: Date;
  rows: number;
  /** With the pictures that it uses. */
  bytes: number;
}

/** A library as the host's list shows it. */
export interface LibrarySummary {
  id: string;
  /** Of its first few challenges. */
  titles: string[];
  challenges: number;
  pictures: number;
  lastUsedAt: Date;
  /** With its deleted challenges, and the pictures that were added to it. */
  bytes: number;
}

/** Rows with `after < seq < before`; either bound may be left open. */
export interface RowQuery {
  after?: number;
  before?: number;
  limit?: number;
  /** Start from the newest row, which then comes first. */
  newestFirst?: boolean;
  archivesOnly?: boolean;
  /** Leave out, unread, the rows whose events start with this. */
  except?: string;
  /** Stop after the row that passes this many. */
  bytes?: number;
}

export interface LibraryEntry {
  id: string;
  title: string;
  format: number;
  updatedAt: Date;
}

/** From format 2 the editor's text may hold `otherKinds`, and from 3, meters and consequences. */
export const DRAFT_FORMAT = 3;

/** A library's challenge, which the store keeps without reading it. */
export interface StoredDraft {
  title: string;
  /** JSON text. */
  draft: string;
}

export interface RoomStore {
  /** Null, with nothing made, if the code is taken. */
  createRoom(code: string, expiresAt?: Date): Promise<RoomRecord | null>;
  /** Gives a room one more code; its earlier ones still resolve. False if the code is taken. */
  addCode(roomId: number, code: string): Promise<boolean>;
  /** Codes are compared exactly as given. */
  findRoomId(code: string): Promise<number | null>;
  /**
   * The room becomes unreachable at once. Its log is then deleted a page at a time, so that other
   * queries can run in between, and last its unused pictures.
   */
  deleteRoom(roomId: number): Promise<void>;
  expiredRoomIds(now: Date): Promise<number[]>;
  /** Rooms with no row since then, and no row at all that holds one of these texts. */
  unusedRoomIds(since: Date, eventTypes: string[]): Promise<number[]>;
  /** Null for a room that is gone. */
  summarizeRoom(roomId: number): Promise<RoomSummary | null>;
}

export interface LogStore {
  /**
   * Commits rows of many rooms together, at most one a room, and answers for each in order.
   * No row fails another. After `StoreUnavailableError` any of them may have been stored. Await
   * one call before making the next.
   */
  append(rows: NewRow[]): Promise<AppendOutcome[]>;
  /** A snapshot of another format is left unread. */
  loadRoom(roomId: number, snapshotFormat?: number): Promise<LoadedRoom | null>;
  readTail(roomId: number, after: number): Promise<Tail | null>;
  /** Of those of these rooms that still exist. */
  readEpochs(roomIds: number[]): Promise<{ id: number; epoch: string }[]>;
  findCommand(roomId: number, seat: string, commandId: string): Promise<number | null>;
  readRows(roomId: number, query: RowQuery): Promise<StoredRow[]>;
  /** Does nothing if a later snapshot is kept already, or the room is gone. */
  saveSnapshot(roomId: number, snapshot: Snapshot): Promise<void>;
}

/** A device is known only by the hash of its cookie. A shared library lists its tables here too. */
export interface DeviceStore {
  /** Notes that a device sits in a room, which moves that room to the top of its list. */
  addDeviceRoom(device: string, roomId: number): Promise<void>;
  /** The latest first. */
  deviceRoomIds(device: string, limit: number): Promise<number[]>;
}

export interface LibraryStore {
  /** In the order set by `orderLibrary`; a new draft goes last. */
  listLibrary(library: string): Promise<LibraryEntry[]>;
  readDraft(library: string, id: string): Promise<(StoredDraft & { format: number }) | null>;
  /** False, with nothing changed, if `replaces` is not the SHA-256 of the text that is there. */
  saveDraft(
    library: string,
    draft: StoredDraft & { id: string },
    replaces?: string,
  ): Promise<boolean>;
  /** It can be restored until a thousand more have been deleted after it. */
  deleteDraft(library: string, id: string): Promise<void>;
  /** The latest deleted first. */
  listDeleted(library: string): Promise<LibraryEntry[]>;
  /** False if there is no such draft. */
  restoreDraft(library: string, id: string): Promise<boolean>;
  eraseDrafts(library: string, ids: string[]): Promise<void>;
  /** Unknown ids are ignored, and drafts left out follow in the order they had. */
  orderLibrary(library: string, ids: string[]): Promise<void>;
  /** Every library that holds anything, the largest first. */
  summarizeLibraries(): Promise<LibrarySummary[]>;
  /** Its drafts, and those of its pictures that nothing else uses. Its links go on working. */
  deleteLibrary(library: string): Promise<void>;
}

/** A shared library is named by a UUID, and a device's own by that device's hash, which is longer. */
export const isShared = (library: string): boolean => library.length === 36;

/**
 * Each device has a library of its own, named by its hash. While it is signed in to a shared one,
 * its own is set aside. Links too are known by their hashes.
 */
export interface SharingStore {
  libraryOf(device: string): Promise<string>;
  countDevices(library: string): Promise<number>;
  countLinks(library: string): Promise<number>;
  /** Makes the device's own library a shared one, unless it is in one already. Names that one. */
  shareLibrary(device: string): Promise<string>;
  /** With its first link, a device's own library becomes a shared one. */
  addLibraryLink(device: string, link: string): Promise<void>;
  /** False if the link opens nothing. */
  joinLibrary(device: string, link: string): Promise<boolean>;
  /** Signs a device in with no link, as only the host may. */
  enterLibrary(device: string, library: string): Promise<void>;
  /** Whether another device signed this one out of the last library that it shared. */
  wasSignedOut(device: string): Promise<boolean>;
  /** The last device to leave takes the drafts with it, and the links die. */
  leaveLibrary(device: string): Promise<void>;
  /** Revokes the links too. */
  signOutOthers(device: string): Promise<void>;
  /** Of two drafts with one id, both are kept unless they are alike. */
  moveDrafts(from: string, to: string): Promise<void>;
}

/**
 * Everything that Rollward keeps. It knows nothing of the game. While the database cannot be
 * reached, every method rejects with `StoreUnavailableError`; the store recovers by itself.
 */
export interface Store
  extends FactStore,
    OutboxStore,
    RoomStore,
    LogStore,
    DeviceStore,
    LibraryStore,
    PictureStore,
    SharingStore {
  ping(): Promise<void>;
  close(): Promise<void>;
}
