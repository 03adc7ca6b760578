import type { Order } from "../../apps/web/src/client/order";
import { type Contender, Everyone, type Table } from "../support/driver";
import { launch } from "../support/processes";
import { CHECKS_PER_TEST, DC, declaration, PLAYERS } from "../support/workload";
import { Phone, type SeatKey } from "./phone";
import { createRoom, join, post } from "./rollward-api";

const BUILT_SERVER = new URL("../../apps/api/dist/rollward.js", import.meta.url);

/** Every check meets this DC, so a test is won on exactly its last check. */
export function skillTest(checks = CHECKS_PER_TEST): Order {
  const stage = { kind: "test", title: "Through the market", dc: DC, successes: checks } as const;
  return { type: "challenge.start", challenge: { title: "The chase", stages: [stage] } };
}

export class RollwardTable implements Table {
  readonly everyone = new Everyone();
  readonly key: SeatKey;
  readonly dm: Phone;
  readonly players: Phone[];
  #nth = 0;

  constructor(dm: SeatKey, players: SeatKey[]) {
    this.key = dm;
    this.dm = new Phone(dm, this.everyone.heard);
    this.players = players.map((key) => new Phone(key, this.everyone.heard));
  }

  /** The DM closes a won challenge and starts the next. */
  prepare(): Promise<void> | undefined {
    const challenge = this.dm.view?.challenge;
    if (challenge?.stage.status === "running") return undefined;
    if (!challenge) return this.order(this.dm, skillTest());
    return this.order(this.dm, { type: "stage.advance" }).then(() => this.prepare());
  }

  check(): Promise<void> {
    const nth = this.#nth++;
    const order = { type: "check.declare" as const, ...declaration(nth), seen: { penalties: [] } };
    return this.order(this.players[nth % this.players.length], order);
  }

  order(phone: Phone | undefined, order: Order): Promise<void> {
    return this.everyone.hears(() => phone?.send(order), this.players.length + 1);
  }

  /** Connects every phone, again if the table was closed. */
  open(): Promise<void> {
    const phones = [this.dm, ...this.players];
    return this.everyone.hears(() => {
      for (const phone of phones) phone.open();
    }, phones.length);
  }

  /** The mean over the players' sockets. */
  playerBytes(): number {
    return this.players.reduce((sum, { bytes }) => sum + bytes, 0) / this.players.length;
  }

  close(): void {
    for (const phone of [this.dm, ...this.players]) phone.close();
  }
}

export async function openRollwardTable(url: string, size = PLAYERS): Promise<RollwardTable> {
  const dm = await createRoom(url);
  await post(dm, { type: "room.configure", pace: "instant" });
  const players: SeatKey[] = [];
  while (players.length < size) players.push(await join(dm, players.length));
  const table = new RollwardTable(dm, players);
  await table.open();
  return table;
}

export const rollward: Contender<RollwardTable> = {
  name: "Rollward",
  start: (options) =>
    launch(BUILT_SERVER, { ...options, env: { RATE_LIMITS: "off", ...options.env } }),
  openTable: ({ url }) => openRollwardTable(url),
  countChecks: "SELECT count(*) FROM log_rows WHERE seat <> 'dm' AND events LIKE '%\"total\":%'",
};
