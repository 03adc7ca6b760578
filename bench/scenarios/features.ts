import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";
import { freePort } from "../../scripts/services";
import { openRollwardTable, rollward } from "../contenders/rollward";
import { call, post } from "../contenders/rollward-api";
import {
  journey,
  notes,
  partySize,
  photo,
  printedPdf,
  SIZES,
  whisperText,
} from "../support/feature-inputs";
import { type Figures, sample } from "../support/figures";
import { character, declaration } from "../support/workload";
import type { Scenario } from "./scenario";

const WEBHOOK = "https://discord.com/api/webhooks/123456789012345678/benchmark";

async function atTheTable(url: string, times: number, posts: unknown[]): Promise<Figures> {
  const table = await openRollwardTable(url, partySize(times));
  const { dm, key, players } = table;
  const stages = [journey(times)];
  await table.send(dm, { type: "challenge.start", challenge: { title: "The pass", stages } });
  const undo = (): Promise<void> => table.send(dm, { type: "history.undo" });
  const seats = players.map(({ view }) => view?.you.seat ?? "");
  const check = { type: "check.declare" as const, ...declaration(0) };
  const bySocket = (): Promise<void> => table.send(players[0], check);
  const heardByAll = (request: Promise<unknown>): Promise<unknown> =>
    Promise.all([table.everyone.hears(() => {}, players.length + 1), request]);
  const whisper = {
    type: "narration.send" as const,
    text: whisperText(times),
    to: seats.slice(0, times),
  };
  const figures = {
    preparedCheck: await sample(bySocket, undo),
    preparedHttp: await sample(
      () => heardByAll(post(key, { ...check, characterId: seats[0] })),
      undo,
    ),
    whisper: await sample(() => table.send(dm, whisper)),
    whisperHttp: await sample(() => heardByAll(post(key, whisper))),
  };

  const path = `${url}/api/rooms/${key.code}/discord`;
  await table.everyone.hears(
    () => void call(path, { url: WEBHOOK }, key.token, "PUT"),
    seats.length + 1,
  );
  async function posted(burst: number): Promise<void> {
    const expected = posts.length + burst;
    for (let nth = 0; nth < burst; nth++) {
      await table.send(dm, { type: "narration.send", text: "Time passes." });
    }
    while (posts.length < expected) await setTimeout(1);
  }
  await setTimeout(500);
  const outbox = await sample(() => posted(times));
  const checkWithDiscord = await sample(bySocket, undo);
  table.close();
  return { ...figures, checkWithDiscord, outbox };
}

async function inPreparing(url: string, times: number): Promise<Figures> {
  const players = partySize(times);
  const party = Array.from({ length: players }, (_, nth) => character(nth));
  const sending = (path: string, file: Uint8Array) => () => call(`${url}/api/${path}`, file);
  const sheet = await printedPdf(times);
  return {
    odds: await sample((nth) => call(`${url}/api/odds`, { stage: journey(times, 5 + nth), party })),
    notes: await sample(sending("challenges/import", notes(times))),
    picture: await sample(sending("pictures", await photo(times))),
    printedPdf: await sample(sending("characters/import", sheet)),
  };
}

/** What prepared play adds, in milliseconds, at the usual size and ten times it. */
export const features: Scenario = ({ postgres, nodeFlags }) =>
  postgres.withDatabase(async (databaseUrl) => {
    const posts: unknown[] = [];
    const port = await freePort();
    const discord = createServer((request, response) => {
      const id = String(posts.push(request.url));
      response.setHeader("content-type", "application/json").end(JSON.stringify({ id }));
    }).listen(port, "127.0.0.1");
    const env = { DATABASE_URL: databaseUrl, DISCORD_API_URL: `http://127.0.0.1:${port}/api` };
    const server = await rollward.start({ port: await freePort(), env, nodeFlags });
    const figures: Record<string, Figures> = {};
    for (const [name, times] of Object.entries(SIZES)) {
      const preparing = await inPreparing(server.url, times);
      figures[name] = { ...(await atTheTable(server.url, times, posts)), ...preparing };
    }
    await server.stop();
    discord.close();
    console.table(figures);
    return { features: figures };
  });
