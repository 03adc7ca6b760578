import { createHash } from "node:crypto";
import {
  challengePageSchema,
  LIMITS,
  logPageSchema,
  recapSchema,
  roomViewSchema,
} from "@rollward/protocol";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startServer, type TestServer } from "./support/server";

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

async function campaign() {
  const { path, dm, players } = await server.table({ name: "Mira" });
  await dm.send({ type: "room.configure", pace: "instant" });
  const start = async (title) => {
    const challenge = { title, stages: [{ kind: "test", dc: 13 }] };
    return (await dm.send({ type: "challenge.start", challenge })).body.seq;
  };
  const read = async (page, { token } = dm) =>
    (await server.call("GET", path + page, { token })).body;
  async function everyPage(page, schema) {
    const pages = [schema.parse(await read(page))];
    while (pages.at(-1).before)
      pages.push(schema.parse(await read(`${page}?before=${pages.at(-1).before}`)));
    return pages;
  }
  return { dm, mira: players[0], start, read, everyPage };
}

const check = { type: "check.declare", intent: "I climb.", skill: "athletics" };

test("the log is paged back to its start, with nothing missed or repeated", async () => {
  const { dm, start, everyPage } = await campaign();
  await start("A long night");
  const told = Array.from({ length: 95 }, (_, line) => `Line ${line}`);
  for (const text of told) {
    await dm.send({ type: "narration.send", text });
    await dm.send({ type: "room.configure", voice: true });
  }
  const pages = await everyPage("/log", logPageSchema);
  expect(pages[0].entries).toEqual(roomViewSchema.parse(await dm.view()).log);
  const entries = pages.toReversed().flatMap((page) => page.entries);
  expect(entries.map((entry) => entry.text ?? entry.kind)).toEqual([
    "joined",
    "challenge",
    ...told,
  ]);
});

test("past challenges are listed the latest first, the one just ended included", async () => {
  const { dm, start, everyPage } = await campaign();
  const titles = Array.from({ length: 25 }, (_, week) => `Week ${week}`);
  for (const title of titles) await start(title);
  await dm.send({ type: "challenge.end", outcome: "won", xp: 50 });
  const pages = await everyPage("/challenges", challengePageSchema);
  expect(pages).toHaveLength(2);
  expect(pages.flatMap((page) => page.challenges.map(({ title }) => title))).toEqual(
    titles.toReversed(),
  );
});

test("S3: a recap tells one challenge, and the players' copy has no DC", async () => {
  const { dm, mira, start, read } = await campaign();
  const id = await start("The wall");
  await mira.send(check);
  for (let line = 0; line < 210; line++) await dm.send({ type: "narration.send", text: "Wind." });
  await dm.send({ type: "challenge.end", outcome: "won" });
  await start("The next");
  await mira.send(check);

  const checksIn = ({ entries }) => entries.filter(({ kind }) => kind === "check");
  const recap = recapSchema.parse(await read(`/challenges/${id}`));
  expect(recap).toMatchObject({ title: "The wall", outcome: "won" });
  expect(recap.entries).toHaveLength(213);
  expect(checksIn(recap)).toMatchObject([{ dc: 13 }]);
  const playersCopy = await read(`/challenges/${id}`, mira);
  expect(checksIn(playersCopy)[0]).not.toHaveProperty("dc");
  expect(await read(`/challenges/${id}?audience=table`)).toEqual(playersCopy);
  expect((await read(`/challenges/${id}?audience=dm`, mira)).error.code).toBe("invalid");
  for (const other of [0, id + 1, 1e9])
    expect((await read(`/challenges/${other}`)).error.code).toBe("not-found");
});

test("a roll's proof reveals the seed that was promised, and its face is counted", async () => {
  const { mira, start, read } = await campaign();
  await start("The wall");
  const ticket = { commitment: (await mira.view()).you.dice.next, entropy: "my-own-entropy" };
  const { seq } = (await mira.send({ ...check, ticket })).body;
  const { seat, seed, entropy } = await read(`/dice/${seq}`, mira);
  expect(seat).toBe(mira.id);
  expect({ commitment: createHash("sha256").update(seed).digest("base64url"), entropy }).toEqual(
    ticket,
  );
  expect((await read(`/dice/${seq + 1}`, mira)).error.code).toBe("not-found");

  const [face] = (await mira.view()).challenge.lastCheck.dice;
  expect((await read("/dice")).faces).toEqual({
    [mira.id]: Array(20)
      .fill(0)
      .with(face - 1, 1),
  });
});

describe("the library", () => {
  const draft = (title) => ({ body: { title, draft: `{"title":"${title}", "unfinished` } });

  test("keeps a device's drafts in its order, and from every other device", async () => {
    const laptop = server.browser();
    const titles = async (device) =>
      (await device.call("GET", "/api/library")).body.challenges.map(({ title }) => title);
    for (const id of ["a", "b", "c"]) await laptop.call("PUT", `/api/library/${id}`, draft(id));
    await laptop.call("PUT", "/api/library/a", draft("Again"));
    await laptop.call("PUT", "/api/library", { body: { order: ["c", "a"] } });
    expect((await laptop.call("DELETE", "/api/library/b")).status).toBe(204);

    const stranger = server.browser();
    await stranger.call("DELETE", "/api/library/a");
    expect((await stranger.call("GET", "/api/library/a")).status).toBe(404);
    expect(await titles(stranger)).toEqual([]);
    expect(await titles(laptop)).toEqual(["c", "Again"]);
    expect((await laptop.call("GET", "/api/library/a")).body).toEqual(draft("Again").body);
  });

  test("takes edits, but nothing new, once it is full", async () => {
    const entries = Array.from({ length: LIMITS.library }, (_, at) => ({ id: `d${at}` }));
    const full = await startServer({
      store: { ...server.store, listLibrary: async () => entries },
    });
    const save = async (id) => (await full.call("PUT", `/api/library/${id}`, draft(id))).status;
    expect([await save("d7"), await save("new")]).toEqual([204, 409]);
    await full.close();
  });
});
