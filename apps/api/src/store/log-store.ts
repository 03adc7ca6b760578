import { createAppend } from "./append";
import type { Database } from "./database";
import { snapshotStore } from "./snapshots";
import type { LogStore } from "./store";

const withinRange = (seq?: number): number | undefined => seq && Math.min(seq, 2 ** 31 - 1);

export function logStore(database: Database): LogStore {
  const { logRow } = database.prisma;

  const readRows: LogStore["readRows"] = (roomId, query) =>
    logRow.findMany({
      where: {
        roomId,
        seq: { gt: withinRange(query.after), lt: withinRange(query.before) },
        archives: query.archivesOnly || undefined,
      },
      orderBy: { seq: query.newestFirst ? "desc" : "asc" },
      take: query.limit,
    });

  return {
    append: createAppend(database),
    ...snapshotStore(database),
    readRows,

    async findCommand(roomId, seat, commandId) {
      const row = await logRow.findUnique({
        where: { roomId_commandId_seat: { roomId, commandId, seat } },
        select: { seq: true },
      });
      return row?.seq ?? null;
    },
  };
}
