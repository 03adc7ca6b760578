import { LIMITS } from "@rollward/protocol";
import type { Store } from "../store/store";

/**
 * Gives a DM's new device the saved challenges of their earlier ones, each in its newest form.
 * It is a copy, so a device that is later signed out sees nothing that is written afterwards.
 */
export async function inheritLibrary(store: Store, heir: string, earlier: string[]): Promise<void> {
  const newest = new Map<string, { device: string; updatedAt: Date }>();
  for (const device of new Set([heir, ...earlier])) {
    for (const { id, updatedAt } of await store.listLibrary(device)) {
      const rival = newest.get(id);
      const wins = rival ? updatedAt > rival.updatedAt : newest.size < LIMITS.library;
      if (wins) newest.set(id, { device, updatedAt });
    }
  }
  for (const [id, { device }] of newest) {
    const draft = device !== heir && (await store.readDraft(device, id));
    if (draft) await store.saveDraft(heir, draft);
  }
}
