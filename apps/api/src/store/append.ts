import type { Database } from "./database";
import { isBadValue, isMissingRoom } from "./errors";
import type { AppendOutcome, LogStore, NewRow } from "./store";

// The foreign key is what keeps rows out of a deleted room. It costs about 3 µs a row; looking
// the room up here instead makes PostgreSQL plan every small batch anew, at ten times that.
const INSERT = `
  INSERT INTO log_rows (room_id, seq, seat, command_id, format, events, archives, created_at)
  SELECT unnest($1::int[]), unnest($2::int[]), unnest($3::text[]), unnest($4::text[]),
    unnest($5::int[]), unnest(string_to_array($6, chr(30))), unnest($7::bool[]),
    to_timestamp(unnest($8::int8[]) / 1000::float8)`;

// This looks each row up in both indexes first, so it is kept for a batch that has failed.
const INSERT_NEW = `${INSERT} ON CONFLICT DO NOTHING RETURNING room_id`;

// A statement of its own, so that tables with no channel pay nothing for the outbox.
const INSERT_TELLING = `
  WITH inserted AS (${INSERT_NEW}), told AS (
    INSERT INTO notices (room_id, seq, body)
    SELECT * FROM unnest($9::int[], $10::int[], string_to_array($11, chr(30))) AS n (room_id, seq, body)
    WHERE room_id IN (SELECT room_id FROM inserted)
  )
  SELECT room_id FROM inserted`;

/** JSON text never holds this character, so it parts the rows' events with nothing to escape. */
const RECORD_SEPARATOR = "\x1e";

/** As PostgreSQL writes an array. The driver would quote and escape each of these. */
function plainArray(values: (number | boolean)[]): string {
  return `{${values}}`;
}

function columnsOf(batch: NewRow[]): unknown[] {
  // Nodes that take their rooms in the same order cannot deadlock.
  const rows = batch.toSorted((a, b) => a.roomId - b.roomId);
  return [
    plainArray(rows.map((row) => row.roomId)),
    plainArray(rows.map((row) => row.seq)),
    rows.map((row) => row.seat),
    rows.map((row) => row.commandId),
    plainArray(rows.map((row) => row.format)),
    rows.map((row) => row.events).join(RECORD_SEPARATOR),
    plainArray(rows.map((row) => row.archives)),
    plainArray(rows.map((row) => new Date(row.createdAt ?? Date.now()).getTime())),
  ];
}

function noticeColumns(rows: NewRow[]): unknown[] {
  const telling = rows.filter(({ notice }) => notice);
  return [
    telling.map((row) => row.roomId),
    telling.map((row) => row.seq),
    telling.map((row) => row.notice).join(RECORD_SEPARATOR),
  ];
}

export function createAppend(database: Database): LogStore["append"] {
  const insertAll = database.prepareCommit("append", INSERT);
  const insertNew = database.prepareCommit<{ room_id: number }>("append-new", INSERT_NEW);
  const insertTelling = database.prepareCommit<{ room_id: number }>(
    "append-telling",
    INSERT_TELLING,
  );
  const tells = (rows: NewRow[]): boolean => rows.some(({ notice }) => notice);

  async function appendWhatFits(rows: NewRow[]): Promise<AppendOutcome[]> {
    try {
      const inserted = await (tells(rows)
        ? insertTelling([...columnsOf(rows), ...noticeColumns(rows)])
        : insertNew(columnsOf(rows)));
      const stored = new Set(inserted.map((row) => row.room_id));
      return rows.map((row) => (stored.has(row.roomId) ? "stored" : "conflict"));
    } catch (error) {
      if (!isBadValue(error)) throw error;
      if (rows.length === 1) return [isMissingRoom(error) ? "conflict" : "invalid"];
      // One row failed the statement. Halving finds it and commits the rest.
      const half = rows.length >> 1;
      const first = await appendWhatFits(rows.slice(0, half));
      return [...first, ...(await appendWhatFits(rows.slice(half)))];
    }
  }

  return async (rows) => {
    if (tells(rows)) return appendWhatFits(rows);
    try {
      await insertAll(columnsOf(rows));
      return rows.map(() => "stored");
    } catch (error) {
      if (!isBadValue(error)) throw error;
      return appendWhatFits(rows);
    }
  };
}
