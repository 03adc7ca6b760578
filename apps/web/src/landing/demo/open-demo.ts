import { SHIPPED } from "@rollward/challenges";
import {
  type CommandInput,
  DM,
  isRefusal,
  type Refusal,
  type RoomCreated,
} from "@rollward/protocol";
import { knock } from "../../client/address";
import { api } from "../../client/api";
import { randomId } from "../../client/random-id";

const HERO = {
  name: "Mira",
  level: 3,
  abilities: { str: 10, dex: 16, con: 12, int: 12, wis: 13, cha: 16 },
  skills: {
    acrobatics: "expertise",
    persuasion: "expertise",
    deception: "proficient",
    insight: "proficient",
    perception: "proficient",
    stealth: "proficient",
  },
  features: ["jack-of-all-trades"],
};

/** A table at which this device is both the DM and a player. Its code, in the address, survives a reload. */
export async function openDemo(): Promise<{ code: string } | Refusal> {
  const door = location.hash ? await knock(location.hash.slice(1)) : undefined;
  if (door && !isRefusal(door) && door.seats.includes(DM)) return door;

  const room = await api<RoomCreated>("/rooms", { body: { name: "Demo table", demo: true } });
  if (isRefusal(room)) return room;
  const joined = await api(`/rooms/${room.code}/players`, { body: { character: HERO } });
  if (isRefusal(joined)) return joined;

  const [chase] = SHIPPED;
  const start = chase && { type: "challenge.start" as const, challenge: chase.at(HERO.level) };
  const started = await api(`/rooms/${room.code}/commands`, {
    token: room.token,
    body: start && ({ id: randomId(), ...start } satisfies CommandInput),
  });
  if (isRefusal(started)) return started;
  history.replaceState(history.state, "", `#${room.code}`);
  return room;
}
