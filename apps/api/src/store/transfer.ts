import type { Draft, Snapshot, StoredRow } from "./store";

/** All of one room at one instant, without its id and its dice key. */
export interface RoomCopy {
  createdAt: Date;
  expiresAt: Date | null;
  codes: string[];
  devices: { device: string; seatedAt: Date }[];
  snapshot: Snapshot | null;
  rows: Omit<StoredRow, "roomId">[];
}

/** All of one device's library at one instant. */
export interface LibraryCopy {
  device: string;
  drafts: (Draft & { position: number; updatedAt: Date })[];
}

/** What a backup reads and a restore writes. */
export interface Transfer {
  contents(): Promise<{ roomIds: number[]; libraryDevices: string[] }>;
  copyRoom(roomId: number): Promise<RoomCopy | null>;
  copyLibrary(device: string): Promise<LibraryCopy>;
  /** Adds the room with a new dice key. False, with nothing added, if one of its codes is taken. */
  addRoom(copy: RoomCopy): Promise<boolean>;
  /** Adds the drafts that the device does not have, and says how many that was. */
  addLibrary(copy: LibraryCopy): Promise<number>;
}
