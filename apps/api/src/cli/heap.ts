import { getHeapStatistics, setFlagsFromString } from "node:v8";

const SMALL_HEAP_BYTES = 320_000_000;
const LEAST_GROWTH = 0.15;
const REVIEW_MS = 1_000;

/**
 * Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects.
 * This keeps a large heap close to its use, and leaves room for a small one, which would otherwise
 * be collected all the time.
 */
function limitHeapGrowth(): void {
  setInterval(() => {
    const room = SMALL_HEAP_BYTES / getHeapStatistics().used_heap_size - 1;
    setFlagsFromString(`--heap-growing-percent=${Math.round(100 * Math.max(room, LEAST_GROWTH))}`);
  }, REVIEW_MS).unref();
}

/** Fits V8's garbage collector to a small server that holds many rooms. */
export function tuneHeap(): void {
  // Little of a command outlives it, and helper threads cost more to wake than they take on.
  setFlagsFromString("--no-parallel-scavenge");
  // V8 would learn, from the objects that rooms keep, to put short-lived ones in the old heap too.
  setFlagsFromString("--no-allocation-site-pretenuring");
  limitHeapGrowth();
}
