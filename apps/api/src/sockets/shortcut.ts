import type { Writable } from "node:stream";
import type { Socket as Connection } from "engine.io";
import { Sender } from "ws";

// The one way past a library's public API: an idle WebSocket is written to directly, not through
// the queues of Engine.IO and ws. Their versions are pinned. The architecture page has the gain.

// Exported by ws and used by Socket.io's own broadcasts, but missing from its types.
declare module "ws" {
  export const Sender: { frame(data: Buffer, options: typeof TEXT_FRAME): Buffer[] };
}

const ENGINE_IO_MESSAGE = "4";
const TEXT_FRAME = { fin: true, opcode: 1, mask: false, readOnly: false, rsv1: false };

/** A Socket.io packet. It is framed once, however many sockets get it. */
export class Message {
  readonly packet: string;
  #frame: Buffer | undefined;

  constructor(packet: string) {
    this.packet = packet;
  }

  get frame(): Buffer {
    this.#frame ??= Buffer.concat(
      Sender.frame(Buffer.from(ENGINE_IO_MESSAGE + this.packet), TEXT_FRAME),
    );
    return this.#frame;
  }
}

/** The way out to one connection. Socket.io's own messages take it too, so all stay in order. */
export class Shortcut {
  static #due: [Shortcut, Message][] = [];

  static #writeAll(): void {
    for (const [shortcut, message] of Shortcut.#due.splice(0)) shortcut.#write(message);
  }

  readonly #connection: Connection;
  readonly #onSend: (bytes: number) => void;
  readonly #stream: Writable;

  /** Takes over the connection's `write`, and has its `close` wait for what is due. */
  constructor(connection: Connection, onSend: (bytes: number) => void) {
    this.#connection = connection;
    this.#onSend = onSend;
    this.#stream = connection.request.socket;
    const { close } = connection;
    connection.write = (packet: string) => {
      this.send(new Message(packet));
      return connection;
    };
    connection.close = (discard) => {
      Shortcut.#writeAll();
      close.call(connection, discard);
    };
  }

  /**
   * At the end of this tick. A commit's updates are then all built before any is written, which
   * costs less than going in and out of the kernel between them.
   */
  send(message: Message): void {
    this.#onSend(message.packet.length);
    if (Shortcut.#due.push([this, message]) === 1) process.nextTick(Shortcut.#writeAll);
  }

  #write(message: Message): void {
    const stream = this.#stream;
    const { readyState, transport, upgraded } = this.#connection;
    // The stream is the first request's. After an upgrade a proxy may have lent it to someone else.
    const isOwn = transport.name === "websocket" && !upgraded && readyState === "open";
    // Nothing may overtake Engine.IO's queue, which is also where a slow reader's messages wait.
    const isIdle = transport.writable && stream.writable && !stream.writableNeedDrain;
    if (isOwn && isIdle) stream.write(message.frame);
    else this.#connection.send(message.packet);
  }
}
