import type { Database } from "./database";
import { isDuplicate, when } from "./errors";
import { newDiceKey } from "./room-store";
import type { RoomCopy, Transfer } from "./transfer";

// Small enough that games on the embedded database, which has one connection, carry on between.
const PAGE_ROWS = 500;
const RESTORE_TIMEOUT_MS = 3_600_000;

export function transferStore({ prisma }: Database): Transfer {
  async function copyRows(roomId: number): Promise<RoomCopy["rows"]> {
    const rows: RoomCopy["rows"] = [];
    for (;;) {
      const page = await prisma.logRow.findMany({
        where: { roomId, seq: { gt: rows.at(-1)?.seq } },
        orderBy: { seq: "asc" },
        omit: { roomId: true },
        take: PAGE_ROWS,
      });
      rows.push(...page);
      if (page.length < PAGE_ROWS) return rows;
    }
  }

  return {
    async contents() {
      const rooms = await prisma.room.findMany({ select: { id: true }, orderBy: { id: "asc" } });
      const libraries = await prisma.draft.groupBy({ by: "device", orderBy: { device: "asc" } });
      return {
        roomIds: rooms.map(({ id }) => id),
        libraryDevices: libraries.map(({ device }) => device),
      };
    },

    // The order of reading makes the copy consistent without holding a transaction. The log only
    // grows, so it reaches the snapshot read before it, and the codes read after it cover it.
    async copyRoom(roomId) {
      const ofRoom = { where: { roomId }, omit: { roomId: true } } as const;
      const snapshot = await prisma.snapshot.findUnique(ofRoom);
      const rows = await copyRows(roomId);
      const codes = await prisma.roomCode.findMany({ ...ofRoom, orderBy: { code: "asc" } });
      const devices = await prisma.deviceRoom.findMany({ ...ofRoom, orderBy: { device: "asc" } });
      const room = await prisma.room.findUnique({
        where: { id: roomId },
        select: { createdAt: true, expiresAt: true },
      });
      return room && { ...room, codes: codes.map(({ code }) => code), devices, snapshot, rows };
    },

    async copyLibrary(device) {
      const drafts = await prisma.draft.findMany({
        where: { device },
        orderBy: { id: "asc" },
        omit: { device: true },
      });
      return { device, drafts };
    },

    addRoom: ({ codes, devices, snapshot, rows, ...room }) =>
      prisma
        .$transaction(
          async (transaction) => {
            const { id: roomId } = await transaction.room.create({
              data: {
                ...room,
                diceKey: newDiceKey(),
                codes: { create: codes.map((code) => ({ code })) },
                devices: { create: devices },
                snapshot: { create: snapshot ?? undefined },
              },
            });
            for (let start = 0; start < rows.length; start += PAGE_ROWS) {
              // Several times faster than `createMany`, which writes out every value.
              const page = JSON.stringify(rows.slice(start, start + PAGE_ROWS));
              await transaction.$executeRaw`
                INSERT INTO log_rows
                  (room_id, seq, seat, command_id, format, events, archives, created_at)
                SELECT ${roomId}::int, * FROM json_to_recordset(${page}::text::json) AS page (
                  seq int, seat text, "commandId" text, format int, events text, archives bool,
                  "createdAt" timestamptz
                )`;
            }
            return true;
          },
          { timeout: RESTORE_TIMEOUT_MS },
        )
        .catch(when(isDuplicate, false)),

    async addLibrary({ device, drafts }) {
      const data = drafts.map((draft) => ({ ...draft, device }));
      return (await prisma.draft.createMany({ data, skipDuplicates: true })).count;
    },
  };
}
