import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { DATABASES, headSeq, openTestStore, row } from "./support/stores";

describe.each(DATABASES)("the store on %s", (kind) => {
  let store: Awaited<ReturnType<typeof openTestStore>>;
  beforeAll(async () => {
    store = await openTestStore(kind);
  });
  afterAll(() => store.close());

  async function newRoom(rows = 0, expiresAt?: Date) {
    const code = randomUUID();
    const room = await store.createRoom(code, expiresAt);
    if (!room) throw new Error("The code was taken.");
    for (let seq = 1; seq <= rows; seq++) {
      await store.append([row(room.id, seq, { archives: seq % 3 === 0 })]);
    }
    return { ...room, code };
  }

  const seqs = (rows: { seq: number }[] = []) => rows.map(({ seq }) => seq);

  test("each room has its own id and dice key, and a code opens only one room", async () => {
    const [first, second] = [await newRoom(), await newRoom()];
    expect(first.diceKey).toMatch(/^[0-9a-f]{64}$/);
    expect(second.diceKey).not.toBe(first.diceKey);
    const before = await store.contents();
    expect(await store.createRoom(first.code)).toBeNull();
    expect(await store.addCode(second.id, first.code)).toBe(false);
    expect(await store.contents()).toEqual(before);
    expect(await store.findRoomId(first.code)).toBe(first.id);
  });

  test("a replaced code still finds its room", async () => {
    const { id, code } = await newRoom();
    expect(await store.addCode(id, `${code}2`)).toBe(true);
    const found = await Promise.all([code, `${code}2`, "unknown"].map(store.findRoomId));
    expect(found).toEqual([id, id, null]);
  });

  test("a row comes back as it went in, whatever its text", async () => {
    const { id } = await newRoom();
    const events = JSON.stringify(['{"a",\\b}', "\0", "\ud800", "🎲 ضرب", "'); --"]);
    const written = row(id, 1, { events, commandId: "NULL", seat: ' "{,}\\' });
    expect(await store.append([written])).toEqual(["stored"]);
    expect(await store.readRows(id, {})).toEqual([{ ...written, createdAt: expect.any(Date) }]);
  });

  test("no conflict, deleted room or bad value fails another row of the batch", async () => {
    const ids = [];
    for (let n = 0; n < 7; n++) ids.push((await newRoom(1)).id);
    const [a, b, c, d, e, f, g] = ids;
    await store.deleteRoom(d);
    const outcomes = await store.append([
      row(g, 2),
      row(b, 1, { commandId: "same seq" }),
      row(c, 2, { commandId: row(c, 1).commandId }),
      row(d, 2),
      row(e, 2, { commandId: "\0" }),
      row(f, 2 ** 40),
      row(a, 2),
    ]);
    expect(outcomes.join(" ")).toBe("stored conflict conflict conflict invalid invalid stored");
    expect(await Promise.all(ids.map((id) => headSeq(store, id)))).toEqual([
      2,
      1,
      1,
      null,
      1,
      1,
      2,
    ]);
  });

  test("a command id belongs to its seat", async () => {
    const { id } = await newRoom();
    await store.append([row(id, 1, { seat: "c1", commandId: "x" })]);
    await store.append([row(id, 2, { seat: "c2", commandId: "x" })]);
    const found = ["c1", "c2", "dm"].map((seat) => store.findCommand(id, seat, "x"));
    expect(await Promise.all(found)).toEqual([1, 2, null]);
  });

  test("a room loads as its latest snapshot and the rows after it", async () => {
    const { id } = await newRoom(5);
    expect(seqs((await store.loadRoom(id))?.rows)).toEqual([1, 2, 3, 4, 5]);
    for (const seq of [1, 3, 2]) await store.saveSnapshot(id, { seq, format: 1, state: `${seq}` });
    const loaded = await store.loadRoom(id);
    expect(loaded?.snapshot).toEqual({ seq: 3, format: 1, state: "3" });
    expect(seqs(loaded?.rows)).toEqual([4, 5]);
  });

  test.each([
    [{ after: 2, before: 6 }, [3, 4, 5]],
    [{ before: 6, limit: 2, newestFirst: true }, [5, 4]],
    [{ after: 5, before: 2 ** 50 }, [6, 7]],
    [{ archivesOnly: true, newestFirst: true }, [6, 3]],
  ])("rows are paged by %j", async (query, expected) => {
    const { id } = await newRoom(7);
    expect(seqs(await store.readRows(id, query))).toEqual(expected);
  });

  test("a room deleted under appends leaves nothing and takes nothing", async () => {
    const { id, code } = await newRoom(2);
    await store.addDeviceRoom("leaver", id);
    await store.saveSnapshot(id, { seq: 1, format: 1, state: "{}" });
    const append = (seq: number) => store.append([row(id, seq)]);
    const appending = async () => {
      for (const seq of [3, 4, 5, 6]) await append(seq);
    };
    await Promise.all([appending(), store.deleteRoom(id)]);
    await store.saveSnapshot(id, { seq: 2, format: 1, state: "{}" });
    await store.addDeviceRoom("leaver", id);
    expect(await append(7)).toEqual(["conflict"]);
    expect(await store.loadRoom(id)).toBeNull();
    expect(await store.findRoomId(code)).toBeNull();
    expect(await store.readRows(id, {})).toEqual([]);
    expect(await store.deviceRoomIds("leaver", 10)).toEqual([]);
  });

  test("only rooms past their time have expired", async () => {
    const past = await newRoom(0, new Date(1_000));
    await newRoom(0, new Date(3_000));
    expect(await store.expiredRoomIds(new Date(2_000))).toEqual([past.id]);
  });

  test("a device lists the rooms it sits in, the latest first", async () => {
    const [a, b, c] = [await newRoom(), await newRoom(), await newRoom()];
    for (const { id } of [a, a, b, c]) await store.addDeviceRoom("phone", id);
    expect(await store.deviceRoomIds("phone", 2)).toEqual([c.id, b.id]);
    expect(await store.deviceRoomIds("another", 2)).toEqual([]);
  });

  test("a library keeps its order through edits, and belongs to one device", async () => {
    const titles = async () => (await store.listLibrary("laptop")).map(({ title }) => title);
    for (const id of ["c", "a", "b"]) await store.saveDraft("laptop", { id, title: id, draft: "" });
    await store.saveDraft("laptop", { id: "c", title: "C", draft: "{" });
    expect(await titles()).toEqual(["C", "a", "b"]);
    await store.orderLibrary("laptop", ["b", "unknown", "b"]);
    await store.deleteDraft("another", "a");
    expect(await titles()).toEqual(["b", "C", "a"]);
    await store.deleteDraft("laptop", "a");
    expect(await titles()).toEqual(["b", "C"]);
    expect(await store.readDraft("laptop", "c")).toMatchObject({ title: "C", draft: "{" });
    expect(await store.readDraft("another", "c")).toBeNull();
  });
});
