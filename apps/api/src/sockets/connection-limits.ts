import type { IncomingMessage } from "node:http";
import { LIMITS } from "@rollward/protocol";
import type { Socket as Connection } from "engine.io";
import { Allowance, type Rate } from "../rooms/allowance";

/** Well above a seat's allowance of commands, so a hasty client is refused before it is cut off. */
export const MESSAGES_PER_CONNECTION: Rate = { burst: 2_000, perSecond: 100 };

/** Ordinary play, which goes on even beside a neighbour who has spent their address's bytes. */
const FREE_BYTES: Rate = { burst: 16_000, perSecond: 500 };

/** A client this far behind has stopped reading. */
export const MOST_UNREAD = { bytes: 8_000_000, ms: 30_000 };

/** Cuts off a connection that sends more messages than any client could mean. */
export function closeWhenFlooded(connection: Connection): void {
  const allowance = new Allowance(MESSAGES_PER_CONNECTION);
  connection.on("data", () => allowance.spend() || connection.close(true));
}

/**
 * Has what a client sends paid for as it arrives, so that half a message counts too. `pay` answers
 * false for a sender who has run out, and that sender is cut off.
 */
export function meterIncoming(request: IncomingMessage, pay: (bytes: number) => boolean): void {
  const { socket, headers } = request;
  if (headers.upgrade) {
    const free = new Allowance(FREE_BYTES);
    socket.on(
      "data",
      ({ length }: Buffer) => free.spend(length) || pay(length) || socket.destroy(),
    );
  } else if (request.method === "POST") {
    const bytes = Number(headers["content-length"] ?? LIMITS.bodyBytes);
    if (bytes >= 1_000 && !pay(bytes)) socket.destroy();
  }
}

/** Cuts off a connection that leaves too much unread. */
export function closeWhenUnread(connection: Connection): void {
  let waiting = 0;
  let stuckSince: number | undefined;
  // The pulse ensures that even a quiet connection is looked at.
  connection.on("packetCreate", ({ data }: { data?: string }) => {
    if (waiting > 0) {
      stuckSince ??= performance.now();
      const tooLong = performance.now() - stuckSince > MOST_UNREAD.ms;
      if (tooLong || waiting > MOST_UNREAD.bytes) connection.close(true);
    }
    waiting += data?.length ?? 1;
  });
  // The queue is handed to the network only once the network has taken all that came before.
  connection.on("flush", () => {
    waiting = 0;
    stuckSince = undefined;
  });
}
