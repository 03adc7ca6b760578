import type { Database } from "./database";
import { isMissingRoom, isRefusal } from "./errors";
import type { AppendOutcome, LogStore, NewRow } from "./store";

// The foreign key is what keeps rows out of a deleted room. It costs about 3 µs a row; looking
// the room up here instead makes PostgreSQL plan every small batch anew, at ten times that.
const APPEND = `
  INSERT INTO log_rows (room_id, seq, seat, command_id, format, events, archives)
  SELECT unnest($1::int[]), unnest($2::int[]), unnest($3::text[]), unnest($4::text[]),
    unnest($5::int[]), unnest(string_to_array($6, chr(30))), unnest($7::bool[])
  ON CONFLICT DO NOTHING
  RETURNING room_id`;

/** JSON text never holds this character, so it parts the rows' events with nothing to escape. */
const RECORD_SEPARATOR = "\x1e";

function columnsOf(rows: NewRow[]): unknown[] {
  return [
    rows.map((row) => row.roomId),
    rows.map((row) => row.seq),
    rows.map((row) => row.seat),
    rows.map((row) => row.commandId),
    rows.map((row) => row.format),
    rows.map((row) => row.events).join(RECORD_SEPARATOR),
    rows.map((row) => row.archives),
  ];
}

export function createAppend(database: Database): LogStore["append"] {
  const insert = database.prepare<{ room_id: number }>("append", APPEND);

  return async function append(rows: NewRow[]): Promise<AppendOutcome[]> {
    // Nodes that take their rooms in the same order cannot deadlock.
    const sorted = rows.toSorted((a, b) => a.roomId - b.roomId);
    try {
      const inserted = await insert(columnsOf(sorted));
      const stored = new Set(inserted.map((row) => row.room_id));
      return rows.map((row) => (stored.has(row.roomId) ? "stored" : "conflict"));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (rows.length === 1) return [isMissingRoom(error) ? "conflict" : "invalid"];
      // One row failed the statement. Halving finds it and commits the rest.
      const half = rows.length >> 1;
      return [...(await append(rows.slice(0, half))), ...(await append(rows.slice(half)))];
    }
  };
}
