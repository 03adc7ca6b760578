import {
  type Check,
  type CommandInput,
  isRefusal,
  type LogEntry,
  type RoomView,
  type Ticket,
} from "@rollward/protocol";
import { drawsOf } from "@rollward/room";
import type { Answer } from "./room-connection";

/** What a device has found out about its seat's rolls. */
export interface Audit {
  verified: number;
  /** Rolls that did not follow from this device's ticket. */
  failed: { seq: number; onApproval: boolean }[];
  /** The ticket of a declaration that will be rolled when the DM approves it. */
  held?: Ticket & { declaration: number };
}

export const NO_AUDIT: Audit = { verified: 0, failed: [] };

/** Checks each of a seat's rolls against this device's own copy of the ticket, never the server's. */
export class RollAuditor {
  #audit: Audit;
  #view: RoomView | undefined;
  readonly #report: (audit: Audit) => void;

  constructor(audit: Audit, report: (audit: Audit) => void) {
    this.#audit = audit;
    this.#report = report;
  }

  /** `answering` settles once `see` has been given the view that shows the result. */
  async follow(command: CommandInput, answering: Promise<Answer>): Promise<void> {
    const ticket = "ticket" in command ? command.ticket : undefined;
    if (!ticket) return;
    // Let go before the answer comes: a reload meanwhile must not leave a replaced ticket held.
    const { held } = this.#audit;
    this.#set({ held: undefined });
    const answer = await answering;
    if (isRefusal(answer)) {
      this.#set({ held });
    } else if (command.type === "check.declare" && !this.#rolledAt(answer.seq)) {
      if (command.rollOnApproval) this.#set({ held: { ...ticket, declaration: answer.seq } });
    } else {
      await this.#verify(answer.seq, ticket, false);
    }
    if (this.#view) await this.see(this.#view);
  }

  async see(view: RoomView): Promise<void> {
    this.#view = view;
    const { held } = this.#audit;
    if (!held || view.challenge?.declarations.some(({ id }) => id === held.declaration)) return;
    this.#set({ held: undefined });
    if (view.you.dice?.next === held.commitment) return;
    const rolled = view.log.find(
      (entry) =>
        entry.kind === "check" &&
        entry.id > held.declaration &&
        entry.characterId === view.you.seat,
    );
    if (rolled) await this.#verify(rolled.id, held, true);
  }

  #rolledAt(seq: number): Check | undefined {
    return checkIn(this.#view?.log.find(({ id }) => id === seq));
  }

  async #verify(seq: number, ticket: Ticket, onApproval: boolean): Promise<void> {
    const check = this.#rolledAt(seq);
    const { seed = "", rolled = 0 } = this.#view?.you.dice ?? {};
    const draws = check ? drawsOf(check) : [];
    // Typed dice use no seed, and a later roll from another device has replaced this one's.
    if (draws.length === 0 || rolled > seq) return;
    const verifier = await import("./verify-roll").catch(() => undefined);
    if (!verifier) return;
    const { verified, failed } = this.#audit;
    if (verifier.verifyRoll(ticket, seed, draws)) this.#set({ verified: verified + 1 });
    else this.#set({ failed: [...failed, { seq, onApproval }] });
  }

  #set(change: Partial<Audit>): void {
    this.#audit = { ...this.#audit, ...change };
    this.#report(this.#audit);
  }
}

function checkIn(entry: LogEntry | undefined): Check | undefined {
  if (entry?.kind === "revision") return entry.check;
  return entry?.kind === "check" || entry?.kind === "quick" ? entry : undefined;
}
