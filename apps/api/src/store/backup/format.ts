import { z } from "zod";
import type { Transfer } from "../transfer";

// A backup is gzipped JSON Lines: a header, each room followed by the pages of its log, the pages
// of each library, and an end.

export const BACKUP_VERSION = 1;

const date = z.iso.datetime().transform((text) => new Date(text));

export const headerSchema = z.object({ format: z.literal("rollward-backup"), version: z.int() });

const roomSchema = z.object({
  createdAt: date,
  expiresAt: date.nullable(),
  codes: z.array(z.string()).min(1),
  devices: z.array(z.object({ device: z.string(), seatedAt: date })),
  snapshot: z.object({ seq: z.int32(), format: z.int32(), state: z.string() }).nullable(),
  head: z.int32(),
});

const rowSchema = z.object({
  seq: z.int32(),
  seat: z.string(),
  commandId: z.string(),
  format: z.int32(),
  events: z.string(),
  archives: z.boolean(),
  createdAt: date,
});

const draftSchema = z.object({
  id: z.string(),
  title: z.string(),
  draft: z.string(),
  position: z.int32(),
  updatedAt: date,
});

export const entrySchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("room"), room: roomSchema }),
  // A room that was deleted while it was being copied has no last page, and does not count.
  z.object({ kind: z.literal("log"), rows: z.array(rowSchema), last: z.boolean() }),
  z.object({ kind: z.literal("library"), device: z.string(), drafts: z.array(draftSchema) }),
  z.object({ kind: z.literal("end") }),
]);
export type Entry = z.infer<typeof entrySchema>;

const line = (value: Entry | z.infer<typeof headerSchema>): string => `${JSON.stringify(value)}\n`;

async function* roomLines(store: Transfer, id: number): AsyncGenerator<string> {
  const room = await store.copyRoom(id);
  if (!room) return;
  yield line({ kind: "room", room });
  for (let after = 0; after < room.head; ) {
    const rows = await store.copyRows(id, { after, upTo: room.head });
    const final = rows.at(-1);
    if (!final) return;
    after = final.seq;
    yield line({ kind: "log", rows, last: after === room.head });
  }
}

async function* libraryLines(store: Transfer, device: string): AsyncGenerator<string> {
  let drafts = await store.copyDrafts(device);
  while (drafts.length > 0) {
    yield line({ kind: "library", device, drafts });
    drafts = await store.copyDrafts(device, drafts.at(-1)?.id);
  }
}

export async function* backupLines(store: Transfer): AsyncGenerator<string> {
  yield line({ format: "rollward-backup", version: BACKUP_VERSION });
  const { roomIds, libraryDevices } = await store.contents();
  for (const id of roomIds) yield* roomLines(store, id);
  for (const device of libraryDevices) yield* libraryLines(store, device);
  yield line({ kind: "end" });
}
