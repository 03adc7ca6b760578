import { isDeepStrictEqual } from "node:util";
import type { Activity, Presence, Seat } from "@rollward/protocol";

/** A seat that is on two screens shows as whatever it is doing on either. */
export function presenceOf(sightings: Iterable<[Seat, Activity]>): Presence {
  const presence: Presence = {};
  for (const [seat, activity] of sightings) {
    if (activity !== "here" || !presence[seat]) presence[seat] = activity;
  }
  return presence;
}

/** Every node repeats its presence at each pulse. One that misses this many is gone. */
const SILENT_PULSES = 3;

/** Who is connected to one room through the other nodes. */
export class RemotePresence {
  readonly #nodes = new Map<string, { presence: Presence; silences: number }>();

  /** True if this differs from what the node said last. */
  hear(node: string, presence: Presence): boolean {
    const before = this.#nodes.get(node)?.presence;
    this.#nodes.set(node, { presence, silences: 0 });
    return !isDeepStrictEqual(before, presence);
  }

  /** Called at each pulse, since a node that dies says no goodbye. True if any was forgotten. */
  forgetSilent(): boolean {
    const before = this.#nodes.size;
    for (const [node, heard] of this.#nodes) {
      if (++heard.silences >= SILENT_PULSES) this.#nodes.delete(node);
    }
    return this.#nodes.size < before;
  }

  sightings(): [Seat, Activity][] {
    return [...this.#nodes.values()].flatMap(({ presence }) => Object.entries(presence));
  }
}
