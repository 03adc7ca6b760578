import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { checkBackup, restoreBackup, writeBackup } from "../src/store/backup/backup-file";
import { backupLines } from "../src/store/backup/format";
import { rollward, startRollward } from "./support/command";
import { smallTable } from "./support/small-table";
import { type DatabaseKind, emptyDatabase, openTestStore, row } from "./support/stores";

async function scratch(kind?: DatabaseKind) {
  const database = await emptyDatabase(kind);
  onTestFinished(database.remove);
  return { ...database, file: join(database.dataDir, "backup.gz") };
}

async function scratchStore(kind?: DatabaseKind) {
  const store = await openTestStore(kind);
  onTestFinished(store.close);
  return store;
}

const textOf = (file: string) => gunzipSync(readFileSync(file)).toString();

test("everything but the dice key survives a backup, and a restore overwrites nothing", async () => {
  const [source, target] = await Promise.all([scratchStore(), scratchStore("embedded")]);
  const room = await source.createRoom("OLD", new Date("2100-01-01"));
  const id = Number(room?.id);
  await source.addCode(id, "NEW");
  for (let seq = 1; seq <= 520; seq++) await source.append([row(id, seq, { archives: seq === 7 })]);
  await source.saveSnapshot(id, { seq: 500, format: 1, state: '"🎲\u2028\\n"' });
  await source.addDeviceRoom("laptop", id);
  await source.saveDraft("laptop", { id: "heist", title: "The heist", draft: "{\r\n" });
  await target.createRoom("ALREADY HERE");
  const { file } = await scratch("embedded");
  await writeBackup(file, backupLines(source));
  expect(textOf(file)).not.toContain(room?.diceKey);

  expect(await restoreBackup(file, target)).toEqual({ rooms: 1, drafts: 1 });
  const restored = Number(await target.findRoomId("OLD"));
  expect((await target.copyRoom(restored))?.rows).toHaveLength(520);
  expect(await target.copyRoom(restored)).toEqual(await source.copyRoom(id));
  expect(await target.copyLibrary("laptop")).toEqual(await source.copyLibrary("laptop"));
  expect((await target.loadRoom(restored))?.room.diceKey).not.toBe(room?.diceKey);

  await target.append([row(restored, 521)]);
  await target.saveDraft("laptop", { id: "heist", title: "Edited", draft: "" });
  expect(await restoreBackup(file, target)).toEqual({ rooms: 0, drafts: 0 });
  expect(await target.headSeq(restored)).toBe(521);
  expect((await target.contents()).roomIds).toHaveLength(2);
  expect((await target.readDraft("laptop", "heist"))?.title).toBe("Edited");
});

test("a game backed up while it runs carries on in the other database, and back", async () => {
  const places = [await scratch("embedded"), await scratch(), await scratch("embedded")];
  const start = ({ env }: (typeof places)[0]) => startRollward({ ...env, RATE_LIMITS: "off" });
  let server = await start(places[0]);
  onTestFinished(async () => void (await server.stop()));
  const [still, busy] = [await smallTable(server.url), await smallTable(server.url)];
  await still.start(server.url, 10);

  for (const [from, to] of [places.slice(0, 2), places.slice(1)]) {
    await still.check(server.url);
    const { challenge, log } = await still.view(server.url);
    const before = await busy.start(server.url, 10);
    let saving = true;
    const saved = rollward(["backup", from.file], from.env).finally(() => {
      saving = false;
    });
    while (saving) await busy.start(server.url, 10);
    expect((await saved).stdout).toMatch(/^Saved 2 tables/);
    await server.stop();

    expect((await rollward(["restore", from.file], to.env)).stdout).toMatch(/^Restored 2 tables/);
    server = await start(to);
    expect(await still.view(server.url)).toMatchObject({ challenge, log });
    expect(await busy.check(server.url)).toBeGreaterThan(before);
  }
});

const HEADER = '{"format":"rollward-backup","version":1}\n';
const WHOLE = gzipSync(`${HEADER}{"kind":"end"}\n`);

test.each([
  ["empty", Buffer.alloc(0), /not a whole/],
  ["no backup", Buffer.from("Dear diary"), /not a whole/],
  ["cut short", WHOLE.subarray(0, -6), /not a whole/],
  ["missing its end", gzipSync(HEADER), /not a whole/],
  ["malformed", gzipSync(`${HEADER}{"kind":"room"}\n{"kind":"end"}\n`), /not a whole/],
  ["from a later release", gzipSync(HEADER.replace("1", "2")), /newer Rollward/],
])("a file that is %s is refused", async (_, bytes, message) => {
  const { file } = await scratch("embedded");
  writeFileSync(file, bytes);
  await expect(checkBackup(file)).rejects.toThrow(message);
});

test("a mistaken backup or restore changes nothing", async () => {
  const { file, env, dataDir } = await scratch("embedded");
  expect((await rollward(["restore", file], env)).stderr).toMatch(/Cannot read/);
  expect((await rollward(["backup", file], env)).stderr).toMatch(/no database in/);
  writeFileSync(file, WHOLE);
  expect((await rollward(["backup", file], env)).stderr).toMatch(/already exists/);
  expect(readFileSync(file)).toEqual(WHOLE);
  expect(existsSync(join(dataDir, "database"))).toBe(false);
});
