import type { Database } from "./database";
import { isMissingRoom, when } from "./errors";
import type { DeviceStore } from "./store";

export function deviceStore({ prisma }: Database): DeviceStore {
  const listLibrary: DeviceStore["listLibrary"] = (device) =>
    prisma.draft.findMany({
      where: { device },
      orderBy: [{ position: "asc" }, { id: "asc" }],
      select: { id: true, title: true, updatedAt: true },
    });

  return {
    async addDeviceRoom(device, roomId) {
      const seatedAt = new Date();
      await prisma.deviceRoom
        .upsert({
          where: { device_roomId: { device, roomId } },
          create: { device, roomId, seatedAt },
          update: { seatedAt },
        })
        .catch(when(isMissingRoom, null));
    },

    async deviceRoomIds(device, limit) {
      const rooms = await prisma.deviceRoom.findMany({
        where: { device },
        orderBy: [{ seatedAt: "desc" }, { roomId: "desc" }],
        take: limit,
      });
      return rooms.map(({ roomId }) => roomId);
    },

    listLibrary,

    readDraft: (device, id) =>
      prisma.draft.findUnique({
        where: { device_id: { device, id } },
        omit: { device: true, position: true },
      }),

    async saveDraft(device, { id, title, draft }) {
      const { _max } = await prisma.draft.aggregate({
        where: { device },
        _max: { position: true },
      });
      const update = { title, draft, updatedAt: new Date() };
      await prisma.draft.upsert({
        where: { device_id: { device, id } },
        create: { device, id, position: (_max.position ?? 0) + 1, ...update },
        update,
        select: { id: true },
      });
    },

    async deleteDraft(device, id) {
      await prisma.draft.deleteMany({ where: { device, id } });
    },

    async orderLibrary(device, ids) {
      const kept = (await listLibrary(device)).map(({ id }) => id);
      const order = [...new Set([...ids, ...kept])];
      await prisma.$executeRaw`
        UPDATE drafts SET position = wanted.position
        FROM unnest(${order}::text[]) WITH ORDINALITY AS wanted (id, position)
        WHERE device = ${device} AND drafts.id = wanted.id`;
    },
  };
}
