import { randomUUID } from "node:crypto";
import { applyUpdate } from "@rollward/protocol";
import { io } from "socket.io-client";
import { onTestFinished, vi } from "vitest";
import { startServer } from "./server";

/** Waits for an assertion to hold, however busy the machine is. */
export function eventually(assertion) {
  return vi.waitFor(assertion, { timeout: 60_000, interval: 20 });
}

/** A server in this process, closed when the test ends. */
export async function startNode(store, env = {}) {
  const server = await startServer({ store, env: { LOG_LEVEL: "silent", ...env } });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  return { url: server.url, port: new URL(server.url).port, close };
}

export async function call(
  url,
  { body = undefined, token = "", method = body ? "POST" : "GET" } = {},
) {
  const headers = {
    // A kept connection would be found dead after a restart.
    connection: "close",
    ...(body && { "content-type": "application/json" }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  return response.status === 204 ? {} : response.json();
}

export const viewOf = ({ url, code, token }) => call(`${url}/api/rooms/${code}`, { token });

export const post = ({ url, code, token }, command) =>
  call(`${url}/api/rooms/${code}/commands`, { token, body: { id: randomUUID(), ...command } });

const LONG_TEST = {
  type: "challenge.start",
  challenge: { title: "The long road", stages: [{ kind: "test", successes: 200, failures: 200 }] },
};

export const CHECK = { type: "check.declare", intent: "I climb the wall.", skill: "athletics" };

/** A room at instant pace, in the middle of a long skill test. */
export async function seatTable(url, size = 2) {
  const { code, token } = await call(`${url}/api/rooms`, { body: {} });
  const dm = { url, code, token };
  await post(dm, { type: "room.configure", pace: "instant" });
  const players = [];
  while (players.length < size) {
    const body = { character: { name: `Player ${players.length + 1}` } };
    players.push({ url, code, ...(await call(`${url}/api/rooms/${code}/players`, { body })) });
  }
  const { seq } = await post(dm, LONG_TEST);
  return { code, dm, players, seq };
}

/** A bare socket that keeps all it hears, and never repairs a gap. */
export async function listen({ url, code, token }, auth = {}, transports = ["websocket"]) {
  const options = { transports, forceNew: true, reconnection: false };
  const socket = io(url, { ...options, auth: { code, token, ...auth } });
  onTestFinished(() => void socket.disconnect());
  const heard = { update: [], pulse: [], presence: [], dismissed: [] };
  for (const [event, values] of Object.entries(heard))
    socket.on(event, (value) => values.push(value));
  const first = await new Promise((resolve, reject) => {
    socket.on("view", resolve).on("connect_error", (error) => reject(error.data ?? error));
  });
  return {
    socket,
    heard,
    view: () => heard.update.reduce(applyUpdate, first),
    send: (command) => socket.emitWithAck("command", { id: randomUUID(), ...command }),
  };
}
