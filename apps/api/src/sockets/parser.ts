import type { Update } from "@rollward/protocol";
import { Decoder, Encoder, type Packet, PacketType } from "socket.io-parser";

/** An object that has been written out already, for any number of messages to carry. */
export class Json<Value extends object> {
  readonly text: string;

  private constructor(text: string) {
    this.text = text;
  }

  static of<Value extends object>(value: Value): Json<Value> {
    return new Json(JSON.stringify(value));
  }

  /** For an object that has other fields, but not this one. */
  with<Field extends keyof Value & string>(field: Field, value: Value[Field] & {}): Json<Value> {
    return new Json(`${this.text.slice(0, -1)},"${field}":${JSON.stringify(value)}}`);
  }
}

function textOf(value: unknown): string {
  return value instanceof Json ? value.text : JSON.stringify(value);
}

/** Takes a `Json` as it is, and searches no message for binary data, since none has any. */
function packetOf(type: PacketType, values: unknown[], id: number | "" = ""): string {
  // Joining would copy each text, where adding only links them.
  const list = values.map(textOf).reduce((all, next) => `${all},${next}`);
  return `${type}${id}[${list}]`;
}

export function updatePacket(update: Json<Update>): string {
  return packetOf(PacketType.EVENT, ["update", update]);
}

class JsonEncoder extends Encoder {
  override encode(packet: Packet): string[] {
    const { type, data, id } = packet;
    const hasValues = type === PacketType.EVENT || type === PacketType.ACK;
    return hasValues ? [packetOf(type, data, id)] : super.encode(packet);
  }
}

/** Socket.io's own format, so any of its clients will do. */
export const parser = { Encoder: JsonEncoder, Decoder };
