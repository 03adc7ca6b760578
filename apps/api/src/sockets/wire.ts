import type { ServerEvents, Update } from "@rollward/protocol";
import type { Socket } from "socket.io";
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

class JsonAwareEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const answer = packet.type === PacketType.ACK && packet.data[0];
    if (answer instanceof Json) return [`${PacketType.ACK}${packet.id}[${answer.text}]`];
    return super.encode(packet);
  }
}

/** Socket.io's own format, so any of its clients will do. */
export const parser = { Encoder: JsonAwareEncoder, Decoder };

/** One event, ready for any number of sockets. */
export interface Message {
  packet: string;
  options: { compress: false; wsPreEncodedFrame: Buffer[] };
}

export function encode<Name extends keyof ServerEvents>(
  name: Name,
  ...values: Parameters<ServerEvents[Name]>
): Message {
  return framed(JSON.stringify([name, ...values]));
}

export function encodeUpdate(update: Json<Update>): Message {
  return framed(`["update",${update.text}]`);
}

function framed(event: string): Message {
  const packet = PacketType.EVENT + event;
  const frame = Sender.frame(Buffer.from(ENGINE_IO_MESSAGE + packet), TEXT_FRAME);
  return { packet, options: { compress: false, wsPreEncodedFrame: [Buffer.concat(frame)] } };
}

/** A WebSocket takes the ready frame in one write; long polling takes the packet. */
export function send(socket: Socket, { packet, options }: Message): void {
  socket.conn.write(packet, options);
}
