import { WebSocket } from "ws";

export interface Handlers {
  event(name: string, value: never): void;
  dropped?(): void;
}

let latest: { packet: string; event: [string, unknown] } | undefined;

/** A table's sockets get the same update one after another, and it is read once for them all. */
function eventIn(packet: string): [string, unknown] {
  if (latest?.packet !== packet) latest = { packet, event: JSON.parse(packet.slice(2)) };
  return latest.event;
}

/**
 * The client's half of Socket.io over a WebSocket. The library's own client costs more than the
 * server does, so on two cores it would be what the benchmark measured.
 */
export class LeanSocket {
  /** Received so far, with the WebSocket framing. */
  bytes = 0;
  readonly #socket: WebSocket;
  readonly #acks = new Map<number, (answer: never) => void>();
  readonly #auth: object;
  readonly #handlers: Handlers;
  #nextAck = 0;

  constructor(url: string, auth: object, handlers: Handlers) {
    this.#auth = auth;
    this.#handlers = handlers;
    this.#socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`, {
      perMessageDeflate: false,
    })
      .on("message", (data: Buffer) => this.#receive(data))
      .on("error", () => {})
      .on("close", () => handlers.dropped?.());
  }

  emit(name: string, value: unknown, ack?: (answer: never) => void): void {
    const id = ack ? this.#nextAck++ : "";
    if (ack) this.#acks.set(Number(id), ack);
    this.#socket.send(`42${id}${JSON.stringify([name, value])}`);
  }

  close(): void {
    this.#socket.terminate();
  }

  #receive(data: Buffer): void {
    this.bytes += data.length + (data.length < 126 ? 2 : 4);
    const packet = data.toString();
    if (packet.startsWith("42")) {
      const [name, value] = eventIn(packet);
      this.#handlers.event(name, value as never);
    } else if (packet.startsWith("43")) {
      const list = packet.indexOf("[");
      const id = Number(packet.slice(2, list));
      this.#acks.get(id)?.(JSON.parse(packet.slice(list))[0] as never);
      this.#acks.delete(id);
    } else if (packet.startsWith("44")) {
      this.close();
    } else if (packet.startsWith("0")) {
      this.#socket.send(`40${JSON.stringify(this.#auth)}`);
    } else if (packet === "2") {
      this.#socket.send("3");
    }
  }
}
