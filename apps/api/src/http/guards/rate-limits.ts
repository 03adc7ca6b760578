import { type Refusal, refuse } from "@rollward/protocol";
import { LRUCache } from "lru-cache";

/** For one address: how many at once, and how many more each minute. */
export const RATES = {
  request: { burst: 3_000, perMinute: 30_000, what: "requests" },
  kilobyte: { burst: 250_000, perMinute: 60_000, what: "uploads" },
  connection: { burst: 400, perMinute: 1_200, what: "connections" },
  miss: { burst: 40, perMinute: 20, what: "wrong room codes" },
  room: { burst: 60, perMinute: 6, what: "new tables" },
  seat: { burst: 200, perMinute: 60, what: "requests for a seat" },
  history: { burst: 300, perMinute: 600, what: "requests for a table's history" },
  odds: { burst: 120, perMinute: 600, what: "requests for odds" },
  import: { burst: 60, perMinute: 30, what: "character files" },
} as const;

export type Rate = keyof typeof RATES;

export interface RateLimits {
  /** Spends from an address's allowance, or refuses and spends nothing. */
  take(rate: Rate, address: string, cost?: number): Refusal | undefined;
  /** What `take` would say. */
  check(rate: Rate, address: string): Refusal | undefined;
}

const MOST_TRACKED = 100_000;

export function createRateLimits(now = (): number => performance.now()): RateLimits {
  // A token bucket in one number: the moment at which the allowance will be whole again.
  const wholeAt = new LRUCache<string, number>({ max: MOST_TRACKED });

  function charge(rate: Rate, address: string, cost: number, spend: boolean): Refusal | undefined {
    const { burst, perMinute, what } = RATES[rate];
    const key = `${rate} ${address}`;
    const interval = 60_000 / perMinute;
    const time = now();
    const debt = Math.max((wholeAt.get(key) ?? 0) - time, 0) + cost * interval;
    const wait = Math.ceil((debt - burst * interval) / 1_000);
    if (wait > 0) {
      const when = wait === 1 ? "a second" : `${wait} seconds`;
      return refuse("rate-limited", `Too many ${what} from your network. Try again in ${when}.`);
    }
    if (spend) wholeAt.set(key, time + debt);
    return undefined;
  }

  return {
    take: (rate, address, cost = 1) => charge(rate, address, cost, true),
    check: (rate, address) => charge(rate, address, 1, false),
  };
}
