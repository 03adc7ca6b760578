import { isTemporary } from "@rollward/client";
import { type Door, isRefusal, type Refusal, type RoomView, type Seat } from "@rollward/protocol";
import { useCallback, useEffect, useState } from "react";
import { codeInAddress, fetchDoor, followCode, redeemLink } from "../client/address";
import { recall, remember } from "../client/storage";
import { toast } from "../ui/toast";
import { replaceEarlyDoor } from "./early-door";
import { takePrefetched } from "./prefetch";

export const POLL_MS = 1_500;

interface Arrival {
  door?: Door | Refusal;
  /** The character to play, once this device holds one. */
  seat?: Seat;
  firstView?: RoomView;
}

interface DoorState extends Arrival {
  /**
   * Fetches the table again, and plays `wanted` if this device holds that seat. `null` goes back to
   * the join form.
   */
  enter: (wanted?: Seat | null) => Promise<void>;
}

/** Finds the table in the address, and this device's seat at it. */
export function useDoor(): DoorState {
  const [{ door, seat, firstView }, setArrival] = useState<Arrival>({});

  const enter = useCallback(async (wanted?: Seat | null): Promise<void> => {
    const code = codeInAddress();
    const arrive = (arrival: Arrival): Promise<void> => replaceEarlyDoor(() => setArrival(arrival));
    const early = await takePrefetched();
    const redeemed = await redeemLink(code, early?.redeemed);
    if (isRefusal(redeemed) && redeemed.error.code === "unavailable") {
      return arrive({ door: { ...redeemed } });
    }
    const door = await fetchDoor(code, early?.door);
    if (isRefusal(door)) return arrive({ door: { ...door } });
    if (isRefusal(redeemed)) toast(redeemed.error.message, "bad");
    followCode(code, door.code);

    const held = door.seats.filter((id) => door.characters.some((it) => it.id === id));
    const linked = isRefusal(redeemed) ? undefined : redeemed?.seat;
    const usual = [linked, recall<Seat>(`seat:${door.code}`), held.at(-1)];
    const seat = (wanted === undefined ? usual : [wanted]).find((id) => id && held.includes(id));
    if (seat) remember(`seat:${door.code}`, seat);
    const view = isRefusal(early?.view) ? undefined : early?.view;
    const firstView = view?.you.seat === seat ? view : undefined;
    return arrive({ door, seat: seat ?? undefined, firstView });
  }, []);

  useEffect(() => {
    const look = (): void => void enter();
    look();
    // Opening a rejoin link over this page changes only the fragment.
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, [enter]);

  useEffect(() => {
    if (seat || !door) return;
    const mayOpen = isRefusal(door) ? isTemporary(door) : door.claiming || door.locked;
    if (!mayOpen) return;
    const wanted = isRefusal(door) ? undefined : (door.claiming ?? null);
    const timer = setTimeout(() => enter(wanted), POLL_MS);
    return () => clearTimeout(timer);
  }, [door, seat, enter]);

  return { door, seat, firstView, enter };
}
