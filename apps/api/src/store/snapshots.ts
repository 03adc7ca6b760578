import type { Database } from "./database";
import { isMissingRoom, when } from "./errors";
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

const SAVE = `
  INSERT INTO snapshots (room_id, seq, format, state) VALUES ($1, $2, $3, $4)
  ON CONFLICT (room_id) DO UPDATE SET seq = $2, format = $3, state = $4 WHERE snapshots.seq <= $2`;

export function snapshotStore(database: Database): Pick<LogStore, "loadRoom" | "saveSnapshot"> {
  const load = database.prepare<RoomRecord & Omit<LoadedRoom, "room">>("load-room", LOAD);
  const save = database.prepare("save-snapshot", SAVE);

  return {
    async loadRoom(id) {
      const [found] = await load([id]);
      if (!found) return null;
      const { snapshot, rows, ...room } = found;
      return { room, snapshot, rows };
    },

    async saveSnapshot(roomId, { seq, format, state }) {
      await save([roomId, seq, format, state]).catch(when(isMissingRoom, null));
    },
  };
}
