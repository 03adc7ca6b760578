import { randomBytes } from "node:crypto";
import type { Database } from "./database";
import { isDuplicate, when } from "./errors";
import type { RoomStore } from "./store";

export const newDiceKey = (): string => randomBytes(32).toString("hex");

export function roomStore({ prisma, prepare }: Database): RoomStore {
  // Prepared, because after a restart every room is looked up at once.
  const find = prepare<{ id: number }>(
    "find-room",
    "SELECT room_id AS id FROM room_codes WHERE code = $1",
  );

  return {
    createRoom: (code, expiresAt) =>
      prisma.room
        .create({ data: { diceKey: newDiceKey(), expiresAt, codes: { create: { code } } } })
        .catch(when(isDuplicate, null)),

    async addCode(roomId, code) {
      const data = { roomId, code };
      return (await prisma.roomCode.createMany({ data, skipDuplicates: true })).count === 1;
    },

    async findRoomId(code) {
      return (await find([code]))[0]?.id ?? null;
    },

    async deleteRoom(id) {
      await prisma.room.deleteMany({ where: { id } });
    },

    async expiredRoomIds(now) {
      const where = { expiresAt: { lte: now } };
      return (await prisma.room.findMany({ where, select: { id: true } })).map(({ id }) => id);
    },
  };
}
