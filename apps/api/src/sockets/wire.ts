import type { ServerEvents } from "@rollward/protocol";
import type { Socket } from "socket.io";
import { Sender } from "ws";

// Exported by ws and used by Socket.io's own broadcasts, but missing from its types.
declare module "ws" {
  export const Sender: { frame(data: Buffer, options: typeof TEXT_FRAME): Buffer[] };
}

/** One event, encoded once for any number of sockets. */
export interface Message {
  packet: string;
  options: { compress: false; wsPreEncodedFrame: Buffer[] };
}

const SOCKET_IO_EVENT = "2";
const ENGINE_IO_MESSAGE = "4";
const TEXT_FRAME = { fin: true, opcode: 1, mask: false, readOnly: false, rsv1: false };

export function encode<Name extends keyof ServerEvents>(
  name: Name,
  ...values: Parameters<ServerEvents[Name]>
): Message {
  const packet = SOCKET_IO_EVENT + JSON.stringify([name, ...values]);
  const frame = Sender.frame(Buffer.from(ENGINE_IO_MESSAGE + packet), TEXT_FRAME);
  return { packet, options: { compress: false, wsPreEncodedFrame: [Buffer.concat(frame)] } };
}

/** A WebSocket takes the ready frame in one write; long polling takes the packet. */
export function send(socket: Socket, { packet, options }: Message): void {
  socket.conn.write(packet, options);
}
