import { z } from "zod";
import type { Transfer } from "../transfer";

// A backup is gzipped JSON Lines: a header, a line for each room and each library, and an end.

export const BACKUP_VERSION = 1;

const date = z.iso.datetime().transform((text) => new Date(text));

export const headerSchema = z.object({ format: z.literal("rollward-backup"), version: z.int() });

const roomSchema = z.object({
  createdAt: date,
  expiresAt: date.nullable(),
  codes: z.array(z.string()).min(1),
  devices: z.array(z.object({ device: z.string(), seatedAt: date })),
  snapshot: z.object({ seq: z.int32(), format: z.int32(), state: z.string() }).nullable(),
  rows: z.array(
    z.object({
      seq: z.int32(),
      seat: z.string(),
      commandId: z.string(),
      format: z.int32(),
      events: z.string(),
      archives: z.boolean(),
      createdAt: date,
    }),
  ),
});

const librarySchema = z.object({
  device: z.string(),
  drafts: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      draft: z.string(),
      position: z.int32(),
      updatedAt: date,
    }),
  ),
});

export const entrySchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("room"), room: roomSchema }),
  z.object({ kind: z.literal("library"), library: librarySchema }),
  z.object({ kind: z.literal("end") }),
]);
export type Entry = z.infer<typeof entrySchema>;

const line = (value: Entry | z.infer<typeof headerSchema>): string => `${JSON.stringify(value)}\n`;

export async function* backupLines(store: Transfer): AsyncGenerator<string> {
  yield line({ format: "rollward-backup", version: BACKUP_VERSION });
  const { roomIds, libraryDevices } = await store.contents();
  for (const roomId of roomIds) {
    const room = await store.copyRoom(roomId);
    if (room) yield line({ kind: "room", room });
  }
  for (const device of libraryDevices) {
    yield line({ kind: "library", library: await store.copyLibrary(device) });
  }
  yield line({ kind: "end" });
}
