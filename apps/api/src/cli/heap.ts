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
  // Helper threads add more CPU to a collection of young objects than they take off its pause.
  setFlagsFromString("--no-parallel-scavenge");
  // Rooms soon replace what they keep, so it should not be allocated straight into the old heap.
  setFlagsFromString("--no-allocation-site-pretenuring");
  limitHeapGrowth();
}
