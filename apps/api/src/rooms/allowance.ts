export interface Rate {
  burst: number;
  perSecond: number;
}

/** A token bucket. */
export class Allowance {
  readonly #rate: Rate;
  #wholeAt = 0;

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  /** False, with nothing spent, if too little is left. */
  spend(cost = 1): boolean {
    const now = performance.now() / 1_000;
    const { burst, perSecond } = this.#rate;
    const owed = Math.max(this.#wholeAt - now, 0) * perSecond + cost;
    if (owed > burst) return false;
    this.#wholeAt = now + owed / perSecond;
    return true;
  }
}
