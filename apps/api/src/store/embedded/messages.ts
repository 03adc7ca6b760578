import { ExplainedError } from "../explained-error";
import { StoreUnavailableError } from "../store";

/** A call to the store in the database's thread. The first is `open`, with the data directory. */
export interface Call {
  id: number;
  method: string;
  args: unknown[];
}

/** An error loses its class between threads, so its name travels beside it. */
export type Answer = { id: number; value: unknown } | { id: number; name: string; error: Error };

export function reviveError(name: string, error: Error): Error {
  const Known = [ExplainedError, StoreUnavailableError].find((known) => name === new known().name);
  return Known ? new Known(error.message, { cause: error.cause }) : error;
}
