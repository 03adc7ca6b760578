import { applyUpdate, DM, type RoomView, type Update } from "@rollward/protocol";

/**
 * The DM's screen applies every update, and a player's keeps only its place and its dice. Six whole
 * views would cost the clients more than the server, which they could then never saturate.
 */
export function follow(view: RoomView | undefined, update: Update): RoomView {
  if (view?.seq !== update.seq - 1) throw new Error(`Update ${update.seq} came out of turn.`);
  if (view.you.seat === DM) return applyUpdate(view, update);
  view.seq = update.seq;
  view.you.dice = update.dice ?? view.you.dice;
  return view;
}
