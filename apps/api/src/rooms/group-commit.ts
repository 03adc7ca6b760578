import { setImmediate, setTimeout } from "node:timers/promises";
import type { AppendOutcome, LogStore, NewRow } from "../store/store";

/** A commit costs far more than a row, so rooms that come this close together share one. */
const SPACING_MS = 5;

/** Keeps one room's long rows from holding up a commit that many are waiting on. */
const MOST_CHARACTERS = 1_000_000;

interface Waiting {
  row: NewRow;
  resolve(outcome: AppendOutcome): void;
  reject(error: unknown): void;
}

/** Gathers the rows of many rooms while one commit is under way, and makes them the next. */
export class GroupCommit {
  onCommit: ((seconds: number, rows: number) => void) | undefined;
  readonly #store: Pick<LogStore, "append">;
  readonly #waiting: Waiting[] = [];
  #running = false;
  #startedAt = 0;
  #soleRoom: number | undefined;

  constructor(store: Pick<LogStore, "append">) {
    this.#store = store;
  }

  append(row: NewRow): Promise<AppendOutcome> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row, resolve, reject });
      if (!this.#running) void this.#run();
    });
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.#waiting.length > 0) {
      await this.#gather();
      await this.#commit(this.#takeBatch());
    }
    this.#running = false;
  }

  /** A room that has the server to itself has nobody to wait for. */
  #gather(): Promise<void> {
    const alone = this.#waiting[0]?.row.roomId === this.#soleRoom;
    const wait = this.#startedAt + SPACING_MS - performance.now();
    return alone || wait < 1 ? setImmediate() : setTimeout(Math.floor(wait));
  }

  #takeBatch(): Waiting[] {
    let characters = 0;
    const last = this.#waiting.findIndex(({ row }) => {
      characters += row.events.length;
      return characters > MOST_CHARACTERS;
    });
    return this.#waiting.splice(0, last === -1 ? this.#waiting.length : last + 1);
  }

  async #commit(batch: Waiting[]): Promise<void> {
    this.#startedAt = performance.now();
    this.#soleRoom = batch.length === 1 ? batch[0]?.row.roomId : undefined;
    try {
      const outcomes = await this.#store.append(batch.map(({ row }) => row));
      this.onCommit?.((performance.now() - this.#startedAt) / 1_000, batch.length);
      for (const [index, outcome] of outcomes.entries()) batch[index]?.resolve(outcome);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }
}
