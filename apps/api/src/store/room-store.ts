import { randomBytes } from "node:crypto";
import type { Database } from "./database";
import { isDuplicate, when } from "./errors";
import type { RoomStore } from "./store";

export const newDiceKey = (): string => randomBytes(32).toString("hex");

export function roomStore({ prisma }: Database): RoomStore {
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
      return (await prisma.roomCode.findUnique({ where: { code } }))?.roomId ?? null;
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
