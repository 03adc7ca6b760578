import { randomUUID } from "node:crypto";

export async function call(url: string, path: string, token?: string, body?: object) {
  const response = await fetch(`${url}/api${path}`, {
    method: body ? "POST" : "GET",
    headers: {
      ...(body && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${path}: ${response.status} ${JSON.stringify(answer)}`);
  return answer;
}

/** A DM and one player at instant pace, who can carry on at another address. */
export async function smallTable(url: string) {
  const { code, token: dm } = await call(url, "/rooms", undefined, {});
  const character = { name: "Mira", skills: { athletics: "proficient" } };
  const { token: player } = await call(url, `/rooms/${code}/players`, undefined, { character });
  const send = async (at: string, token: string, command: object): Promise<number> =>
    (await call(at, `/rooms/${code}/commands`, token, { id: randomUUID(), ...command })).seq;
  await send(url, dm, { type: "room.configure", pace: "instant" });

  return {
    code,
    view: (at: string) => call(at, `/rooms/${code}`, dm),
    /** Starts a skill test that takes `length` successes, or as many failures. */
    start(at: string, length: number, id: string = randomUUID()) {
      const stage = { kind: "test", skills: ["athletics"], successes: length, failures: length };
      const challenge = { title: "The climb", stages: [stage] };
      return send(at, dm, { id, type: "challenge.start", challenge });
    },
    check: (at: string, id: string = randomUUID()) =>
      send(at, player, { id, type: "check.declare", intent: "I climb on", skill: "athletics" }),
  };
}
