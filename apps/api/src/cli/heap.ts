import { getHeapStatistics, setFlagsFromString } from "node:v8";

const SLACK = { bytes: 120_000_000, share: 0.4 };
const REVIEW_MS = 1_000;

/**
 * Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects.
 * This allows a fixed amount or a share, whichever is more: a share alone would have a small heap
 * collected all the time.
 */
export function limitHeapGrowth(): void {
  setInterval(() => {
    const share = Math.max(SLACK.share, SLACK.bytes / getHeapStatistics().used_heap_size);
    setFlagsFromString(`--heap-growing-percent=${Math.round(100 * share)}`);
  }, REVIEW_MS).unref();
}
