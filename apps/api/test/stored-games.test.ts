import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { restoreBackup } from "../src/store/backup/backup-file";
import { startServer } from "./support/server";
import { openTestStore } from "./support/stores";

// Each release's backup of a game in mid-challenge, beside what its DM saw. They are never edited.
const FOLDER = fileURLToPath(new URL("stored-games", import.meta.url));
const RELEASES = readdirSync(FOLDER).flatMap((file) => /^(.*)\.gz$/.exec(file)?.[1] ?? []);

describe.each(RELEASES)("a game stored by release %s", (release) => {
  const game = JSON.parse(readFileSync(join(FOLDER, `${release}.json`), "utf8"));

  test.each(["its snapshot", "its log alone"])("opens from %s and plays on", async (source) => {
    const store = await openTestStore();
    await restoreBackup(join(FOLDER, `${release}.gz`), {
      ...store,
      finishRoom: (id, room) =>
        store.finishRoom(id, source === "its snapshot" ? room : { ...room, snapshot: null }),
    });
    const { call, close } = await startServer({ store });
    onTestFinished(() => close().then(store.close));
    const path = `/api/rooms/${game.code}`;
    const read = async (part: string) => (await call("GET", path + part, { token: game.dm })).body;

    expect(await read("")).toMatchObject(game.view);
    const { challenges } = await read("/challenges");
    expect(challenges).toMatchObject(game.past);
    expect(JSON.stringify(await read(`/challenges/${challenges[0].id}`))).toContain(
      game.past[0].title,
    );

    const body = { id: "after the upgrade", type: "check.roll" };
    const rolled = await call("POST", `${path}/commands`, { token: game.toRoll, body });
    expect(rolled.body).toEqual({ seq: game.view.seq + 1 });
  });
});
