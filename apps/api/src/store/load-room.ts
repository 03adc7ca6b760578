import type { Database } from "./database";
import type { LoadedRoom, LogStore, RoomRecord } from "./store";

// After a restart every room is loaded at once, so a load is one prepared statement. That also
// reads one moment of the database: a room deleted meanwhile is never seen with half a log.
const LOAD = `
  SELECT id, dice_key AS "diceKey", created_at AS "createdAt", expires_at AS "expiresAt",
    (SELECT to_json(kept) FROM (SELECT s.seq, s.format, s.state WHERE s.seq > 0) kept) AS snapshot,
    (
      SELECT coalesce(json_agg(later ORDER BY seq), '[]') FROM (
        SELECT room_id AS "roomId", seq, seat, command_id AS "commandId", format, events, archives
        FROM log_rows WHERE room_id = $1 AND seq > coalesce(s.seq, 0)
      ) later
    ) AS rows
  FROM rooms LEFT JOIN snapshots s ON s.room_id = id
  WHERE id = $1`;

export function createLoadRoom(database: Database): LogStore["loadRoom"] {
  const select = database.prepare<RoomRecord & Omit<LoadedRoom, "room">>("load-room", LOAD);

  return async (id) => {
    const [found] = await select([id]);
    if (!found) return null;
    const { snapshot, rows, ...room } = found;
    return { room, snapshot, rows };
  };
}
