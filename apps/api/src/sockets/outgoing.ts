import type { Socket as Connection } from "engine.io";
import type { Account } from "../rooms/budgets";
import { Shortcut } from "./shortcut";

/** Counts what the sockets are sent. */
export class Outgoing {
  readonly #shortcuts = new WeakMap<Connection, Shortcut>();
  #bytes = 0;

  readonly #count = (bytes: number): void => {
    this.#bytes += bytes;
  };

  /** A client may connect many sockets over one connection, in turn, and they share this. */
  shortcutTo(connection: Connection): Shortcut {
    const shortcut = this.#shortcuts.get(connection) ?? new Shortcut(connection, this.#count);
    this.#shortcuts.set(connection, shortcut);
    return shortcut;
  }

  /** Charges an account for whatever `send` sends, to however many sockets. */
  charge(account: Account | undefined, send: () => void): void {
    const before = this.#bytes;
    send();
    account?.charge("sent", this.#bytes - before);
  }
}
