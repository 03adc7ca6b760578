import type { Socket } from "socket.io";
import { Allowance, type Rate } from "../rooms/allowance";

/** Well above a seat's allowance of commands, so a hasty client is refused before it is cut off. */
export const MESSAGES_PER_CONNECTION: Rate = { burst: 2_000, perSecond: 100 };

/** A long message counts as several. */
const CHARACTERS_PER_MESSAGE = 4_000;

/** Cuts off a connection that sends more than any client could mean, whatever it sends. */
export function closeWhenFlooded(connection: Socket["conn"]): void {
  const allowance = new Allowance(MESSAGES_PER_CONNECTION);
  connection.on("data", (data: string | Buffer) => {
    if (!allowance.spend(1 + data.length / CHARACTERS_PER_MESSAGE)) connection.close(true);
  });
}
