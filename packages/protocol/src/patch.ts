/**
 * A JSON merge patch (RFC 7386: null removes a field), with one addition: an object applied to an
 * array patches its items by index, so that one moved track does not resend the others.
 */
export type Patch = { [key: string]: unknown };

function isContainer(value: unknown): value is Patch {
  return typeof value === "object" && value !== null;
}

/** The patch from one value to the next; undefined if they are equal. Shared parts cost nothing. */
export function diff(before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  if (after === undefined) return before === null ? undefined : null;
  if (!isContainer(before) || !isContainer(after)) return after;
  if (Array.isArray(after)) return Array.isArray(before) ? diffItems(before, after) : after;

  let patch: Patch | undefined;
  for (const key in after) {
    const was = before[key];
    const now = after[key];
    const change = was === now ? undefined : diff(was, now);
    if (change === undefined) continue;
    patch ??= {};
    patch[key] = change;
  }
  for (const key in before) {
    if (before[key] === undefined || key in after) continue;
    patch ??= {};
    patch[key] = null;
  }
  return patch;
}

function diffItems(before: unknown[], after: unknown[]): unknown {
  // A list that only grew keeps its items, unless they are so small that an index costs more.
  const byIndex = isContainer(after[0]) && before.length > 0 && before.length <= after.length;
  if (!byIndex) {
    const same = before.length === after.length && after.every((item, at) => item === before[at]);
    return same ? undefined : after;
  }
  let patch: Patch | undefined;
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index]);
    if (change === undefined) continue;
    patch ??= {};
    patch[index] = change;
  }
  return patch;
}

export function applyPatch(target: unknown, patch: unknown): unknown {
  if (!isContainer(patch) || Array.isArray(patch) || !isContainer(target)) return patch;
  const patched = (Array.isArray(target) ? [...target] : { ...target }) as Patch;
  for (const [key, change] of Object.entries(patch)) {
    if (change === null) delete patched[key];
    else patched[key] = applyPatch(target[key], change);
  }
  return patched;
}
