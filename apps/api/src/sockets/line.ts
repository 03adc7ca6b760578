import type { Socket as TcpSocket } from "node:net";
import type { Socket } from "socket.io";
import type { Message } from "./wire";

/** Several of the largest views. A client this far behind has stopped reading. */
export const MOST_UNREAD_BYTES = 16_000_000;

/** The way out to one socket. Whatever it is sent goes through here, which keeps it in order. */
export class Line {
  readonly #socket: Socket;
  /** Set once frames can be written straight to it. */
  #tcp: TcpSocket | undefined;
  #queuedBytes = 0;

  // A system call pushes the server's code out of the processor's caches. So the updates of all the
  // rooms in a commit are worked out first, and only then written.
  static #outbox: { line: Line; message: Message }[] = [];

  static #writeAll(): void {
    const due = Line.#outbox;
    Line.#outbox = [];
    for (const { line, message } of due) line.#write(message);
  }

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  send(message: Message): void {
    if (Line.#outbox.push({ line: this, message }) === 1) process.nextTick(Line.#writeAll);
  }

  /** After what has been sent so far. */
  hangUp(): void {
    process.nextTick(() => this.#socket.disconnect(true));
  }

  #write(message: Message): void {
    if (this.#socket.conn.readyState !== "open") return;
    this.#tcp ??= this.#idleTcp();
    if (!this.#tcp) this.#enqueue(message);
    else if (this.#tcp.writableLength > MOST_UNREAD_BYTES) this.#tcp.destroy();
    else this.#tcp.write(message.frame);
  }

  /** Only a connection that began as a WebSocket has one, and only with nothing left to overtake. */
  #idleTcp(): TcpSocket | undefined {
    const { transport, upgraded, request } = this.#socket.conn;
    const idleWebSocket = transport.name === "websocket" && transport.writable;
    return idleWebSocket && !upgraded && this.#queuedBytes === 0 ? request.socket : undefined;
  }

  #enqueue({ packet, frame: { length } }: Message): void {
    const { conn } = this.#socket;
    this.#queuedBytes += length;
    conn.write(packet, {}, () => {
      this.#queuedBytes -= length;
    });
    if (this.#queuedBytes > MOST_UNREAD_BYTES) conn.close(true);
  }
}
