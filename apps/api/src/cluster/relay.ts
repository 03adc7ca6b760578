import { randomUUID } from "node:crypto";
import type { Presence } from "@rollward/protocol";
import { createShardedAdapter } from "@socket.io/redis-adapter";
import { createClient } from "redis";
import { Server } from "socket.io";
import type { Log, RoomId } from "../rooms/types";

/** What one node tells the others of a room. Nothing of the game itself passes through Redis. */
export type News =
  /** A deleted room has no `seq`. */
  | { kind: "change"; room: RoomId; seq?: number }
  | { kind: "presence"; room: RoomId; presence: Presence; asking: boolean };

export interface Listener {
  hear(news: News, node: string): void;
  catchUp(id: RoomId): void;
}

const RETRY_MS = 1_000;

/** The adapter takes a name of exactly 20 characters for a socket's; these stay shorter. */
const CHANNEL = /#room:(\d+)#$/;
const channelOf = (id: RoomId): string => `room:${id}`;

interface Link {
  client: ReturnType<typeof createClient>;
  /** Has no sockets: it is here for its adapter, which keeps one sharded channel per room. */
  io: Server<object, { news(news: News, node: string): void }>;
}

/** Carries news between nodes, each hearing only of the rooms that it follows. */
export class Relay {
  readonly #node = randomUUID();
  readonly #followed = new Set<RoomId>();
  readonly #url: string;
  readonly #listener: Listener;
  readonly #log: Log;
  #link: Link | undefined;
  #retry: NodeJS.Timeout | undefined;
  #closed = false;
  #warned = false;

  constructor(url: string, listener: Listener, log: Log) {
    this.#url = url;
    this.#listener = listener;
    this.#log = log;
    void this.#connect();
  }

  get connected(): boolean {
    return this.#link !== undefined;
  }

  follow(id: RoomId): void {
    this.#followed.add(id);
    void this.#link?.io.sockets.adapter.addAll(this.#node, new Set([channelOf(id)]));
  }

  unfollow(id: RoomId): void {
    this.#followed.delete(id);
    void this.#link?.io.sockets.adapter.del(this.#node, channelOf(id));
  }

  /** Without Redis the news is dropped, and the other nodes find it in the database. */
  tell(news: News): void {
    this.#link?.io.to(channelOf(news.room)).emit("news", news, this.#node);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    const client = this.#link?.client;
    this.#link = undefined;
    client?.destroy();
  }

  /** Each connection starts afresh, so no subscription is ever left half made. */
  async #connect(): Promise<void> {
    const client = createClient({
      url: this.#url,
      RESP: 3,
      pingInterval: 5 * RETRY_MS,
      socket: { reconnectStrategy: false, socketTimeout: 15 * RETRY_MS },
    }) as unknown as Link["client"];
    let lost = false;
    const lose = (): void => {
      if (lost) return;
      lost = true;
      if (client.isOpen) client.destroy();
      this.#carryOnWithoutRedis();
    };
    client.on("error", lose);
    await client.connect().catch(lose);
    if (lost || this.#closed) return lose();

    this.#link = { client, io: this.#adapt(client, lose) };
    if (this.#warned) this.#log.warn("redis is back");
    this.#warned = false;
    for (const id of this.#followed) this.follow(id);
  }

  #adapt(client: Link["client"], lose: () => void): Link["io"] {
    // The adapter leaves these promises unhandled, and does not say when a channel is open.
    const subscriber = {
      sSubscribe: (channel: string, handler: (message: Buffer) => void) =>
        client.sSubscribe(channel, handler, true).then(() => {
          const id = CHANNEL.exec(channel)?.[1];
          if (id) this.#listener.catchUp(Number(id));
        }, lose),
      sUnsubscribe: (channel: string) => client.sUnsubscribe(channel).catch(lose),
    };
    const io = new Server({
      adapter: createShardedAdapter(client, subscriber, { channelPrefix: "rollward" }),
    });
    Object.assign(io.sockets.adapter, {
      onMessage: ({ data }: { data: { packet: { data: ["news", News, string] } } }) => {
        const [, news, node] = data.packet.data;
        if (node !== this.#node) this.#listener.hear(news, node);
      },
    });
    return io;
  }

  #carryOnWithoutRedis(): void {
    this.#link = undefined;
    if (this.#closed) return;
    if (!this.#warned) this.#log.warn("redis unavailable: updates from other nodes will be slower");
    this.#warned = true;
    this.#retry = setTimeout(() => {
      for (const id of this.#followed) this.#listener.catchUp(id);
      void this.#connect();
    }, RETRY_MS);
  }
}
