import { type Door, type Refusal, type RoomView, SEAT_HEADER, type Seat } from "@rollward/protocol";

interface HeadStart {
  redeemed?: { seat: Seat } | Refusal;
  door: Door | Refusal;
  /** As the seat that this device most likely wants. */
  view?: RoomView | Refusal;
}

/**
 * Runs inline, and asks the page's first questions while its scripts are still on their way. On a
 * slow link that hides up to five round trips.
 */
export const HEAD_START = `self.headStart = (async () => {
  const room = "/api/rooms/" + location.pathname.split("/")[2];
  const ask = async (path, request) => (await fetch(room + path, request)).json();
  const secret = location.hash.slice(1);
  const redeemed = secret ? await ask("/links/redeem", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ secret }),
  }) : undefined;
  const door = await ask("/door");
  const seat = redeemed?.seat ?? door.seats?.at(-1);
  return { redeemed, door, view: seat && await ask("", { headers: { "${SEAT_HEADER}": seat } }) };
})().catch(() => {})`;

/** The early answers, once only. There are none if the network failed. */
export function takeHeadStart(): Promise<HeadStart | undefined> | undefined {
  const page = self as { headStart?: Promise<HeadStart | undefined> };
  const { headStart } = page;
  page.headStart = undefined;
  return headStart;
}
