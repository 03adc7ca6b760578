import { DM, refuse } from "@rollward/protocol";
import { withoutBlanks } from "@rollward/rules";
import { memberById } from "../party";
import { type Context, type Decision, NO_SUCH_CHARACTER } from "./context";
import type { SeatCommandOf } from "./seats";

export function changeChannel(
  { state }: Context,
  { change }: SeatCommandOf<"discord.change">,
): Decision {
  const connected = state.channel?.status === "connected";
  if (!connected && change.status !== "connected" && change.status !== "off") {
    return refuse("not-now", "This table posts to no Discord channel.");
  }
  return [{ type: "channel.changed", change: withoutBlanks(change) }];
}

export function identify(
  { state }: Context,
  { seat, userId }: SeatCommandOf<"discord.identify">,
): Decision {
  if (seat !== DM && !memberById(state, seat)) return NO_SUCH_CHARACTER;
  return [{ type: "mention.set", seat, userId }];
}
