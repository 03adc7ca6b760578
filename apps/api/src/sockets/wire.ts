import type { ServerEvents, Update } from "@rollward/protocol";
import { Decoder, Encoder, type Packet, PacketType } from "socket.io-parser";
import { Sender } from "ws";

// Encoding is the largest cost of a check after the writes themselves, so each update becomes
// JSON once and a WebSocket frame once, however many sockets get it.

// Exported by ws and used by Socket.io's own broadcasts, but missing from its types.
declare module "ws" {
  export const Sender: { frame(data: Buffer, options: typeof TEXT_FRAME): Buffer[] };
}

const ENGINE_IO_MESSAGE = "4";
const TEXT_FRAME = { fin: true, opcode: 1, mask: false, readOnly: false, rsv1: false };

/** An object that has been written out already. It can be sent, or be an acknowledgement. */
export class Json<Value extends object> {
  readonly text: string;

  private constructor(text: string) {
    this.text = text;
  }

  static of<Value extends object>(value: Value): Json<Value> {
    return new Json(JSON.stringify(value));
  }

  /** For an object that has other fields, but not this one. */
  with<Key extends keyof Value & string>(key: Key, value: Value[Key]): Json<Value> {
    return new Json(`${this.text.slice(0, -1)},"${key}":${JSON.stringify(value)}}`);
  }
}

/** The number under which a client waits for an acknowledgement. */
export class AckId {
  readonly id: number;

  constructor(id: number) {
    this.id = id;
  }
}

/** Ends an event's values with its `AckId`, in place of a callback that would encode afresh. */
class AckIdDecoder extends Decoder {
  constructor() {
    super();
    this.on("decoded", (packet: Packet) => {
      if (packet.type !== PacketType.EVENT || packet.id === undefined) return;
      packet.data.push(new AckId(packet.id));
      packet.id = undefined;
    });
  }
}

/** Socket.io's own format, so any of its clients will do. */
export const parser = { Encoder, Decoder: AckIdDecoder };

/** One packet, ready for any number of sockets. */
export interface Message {
  packet: string;
  frame: Buffer;
}

export function encode<Name extends keyof ServerEvents>(
  name: Name,
  ...values: Parameters<ServerEvents[Name]>
): Message {
  return framed(PacketType.EVENT + JSON.stringify([name, ...values]));
}

export function encodeUpdate(update: Json<Update>): Message {
  return framed(`${PacketType.EVENT}["update",${update.text}]`);
}

export function encodeAck({ id }: AckId, answer: Json<object>): Message {
  return framed(`${PacketType.ACK}${id}[${answer.text}]`);
}

function framed(packet: string): Message {
  const frame = Sender.frame(Buffer.from(ENGINE_IO_MESSAGE + packet), TEXT_FRAME);
  return { packet, frame: Buffer.concat(frame) };
}
