import {
  type Check,
  type CommandInput,
  isRefusal,
  type LogEntry,
  type RoomView,
  type Ticket,
} from "@rollward/protocol";
import { drawsOf } from "@rollward/room";
import { randomId } from "./random-id";
import type { Answer } from "./room-connection";
import type { Tap } from "./tap";

/** Each renewal lets a dishonest server see one more result, so there are only a few. */
const MAX_RENEWALS = 3;

/** What the device itself typed for a roll. */
interface OwnDice {
  ownDice?: boolean;
  /** If the d20s alone were typed, the server rolls the bonus dice. */
  ownBonusDice?: boolean;
}

interface HeldTicket extends Ticket, OwnDice {
  declaration: number;
  /** It never leaves the device. The entropy of each renewal follows from it. */
  secret?: string;
  /** The commitments that the ticket has been renewed for. */
  renewals?: string[];
}

/** What a device has found out about its seat's rolls. */
export interface Audit {
  verified: number;
  /** Rolls whose seed or dice this device never got to see, or whose ticket had expired. */
  unchecked: number;
  /** Rolls that did not follow from this device's ticket. */
  failed: { seq: number; onApproval: boolean }[];
  /** The ticket of a declaration that will be rolled when the DM approves it. */
  held?: HeldTicket;
  /** Of the verified rolls, those whose seed was replaced while they waited. */
  renewed?: number;
}

export const NO_AUDIT: Audit = { verified: 0, unchecked: 0, failed: [] };

/** Checks each of a seat's rolls against this device's own copy of the ticket, never the server's. */
export class RollAuditor {
  #audit: Audit;
  #view: RoomView | undefined;
  readonly #report: (audit: Audit) => void;
  readonly #send: (tap: Tap) => unknown;
  #renewedFor: string | undefined;

  constructor(audit: Audit, report: (audit: Audit) => void, send: (tap: Tap) => unknown) {
    this.#send = send;
    this.#audit = audit;
    this.#report = report;
  }

  /** `answering` settles once `see` has been given the view that shows the result. */
  async follow(command: CommandInput, answering: Promise<Answer>): Promise<void> {
    const ticket = "ticket" in command ? command.ticket : undefined;
    if (!ticket || command.type === "check.renew") return;
    // Drop the held ticket before the answer comes, so that a reload meanwhile cannot keep a
    // replaced one.
    const { held } = this.#audit;
    const replacesHeld = command.type === "check.declare" || command.type === "check.roll";
    if (replacesHeld) this.#set({ held: undefined });
    // Read before the answer, which a dishonest server could use to change the settings.
    const mayReuse = command.type === "check.roll" && this.#mayHaveDeclaredDice();
    const answer = await answering;
    if (isRefusal(answer)) {
      if (replacesHeld) this.#set({ held });
    } else if (command.type === "check.declare" && !this.#rolledAt(answer.seq)) {
      const waiting = { ...ticket, declaration: answer.seq, ...ownDiceIn(command) };
      if (command.rollOnApproval) this.#set({ held: { ...waiting, secret: randomId() } });
    } else {
      await this.#verify(answer.seq, ticket, { ...ownDiceIn(command), mayReuse }, command);
    }
    if (this.#view) await this.see(this.#view);
  }

  async see(view: RoomView): Promise<void> {
    this.#view = view;
    const { held } = this.#audit;
    if (!held) return;
    if (view.challenge?.declarations.some(({ id }) => id === held.declaration))
      return this.#renew(held, view.you.dice?.next);
    this.#set({ held: undefined });
    const rolled = view.log.find(
      (entry) =>
        entry.kind === "check" &&
        entry.id > held.declaration &&
        entry.characterId === view.you.seat,
    );
    // The seat's seed is unspent if someone else rolled.
    if (rolled && rolled.id <= (view.you.dice?.rolled ?? 0))
      await this.#verify(rolled.id, held, held);
  }

  /** A restart, a quick check or a boost replaces the seed of a check that waits. */
  async #renew(held: HeldTicket, commitment: string | undefined): Promise<void> {
    const { secret, declaration } = held;
    if (!secret || !commitment || [held.commitment, this.#renewedFor].includes(commitment)) return;
    const renewals = [...new Set([...(held.renewals ?? []), commitment])];
    if (renewals.length > MAX_RENEWALS) return;
    this.#renewedFor = commitment;
    this.#set({ held: { ...held, renewals } });
    const verifier = await import("./verify-roll").catch(() => undefined);
    if (!verifier) return;
    const ticket = verifier.renewedTicket(secret, commitment);
    this.#send({ type: "check.renew", ticket, seen: { declaration } });
  }

  /** Roll reuses the dice or total sent with a declaration, perhaps from another device. */
  #mayHaveDeclaredDice(): boolean {
    const { settings, challenge, you } = this.#view ?? {};
    const own = challenge?.declarations.find(({ characterId }) => characterId === you?.seat);
    return settings?.dice === "typed" && own?.status === "approved" && !own.called;
  }

  #rolledAt(seq: number): Check | undefined {
    return this.#view?.log.flatMap((entry) => (entry.id === seq && checkIn(entry)) || [])[0];
  }

  /** With no `tap`, the roll was made on the DM's approval. */
  async #verify(
    seq: number,
    sent: Ticket & Pick<HeldTicket, "secret">,
    { ownDice, ownBonusDice, mayReuse }: OwnDice & { mayReuse?: boolean },
    tap?: CommandInput,
  ): Promise<void> {
    const check = this.#rolledAt(seq);
    const { seed = "", rolled = 0 } = this.#view?.you.dice ?? {};
    const allTyped = ownBonusDice && check?.origin === "typed";
    const draws = check && !allTyped ? drawsOf(check) : [];
    if (ownDice && draws.length === 0) return;
    const verifier = await import("./verify-roll").catch(() => undefined);
    const { verified, unchecked, failed, renewed = 0 } = this.#audit;
    // A later roll from another device replaces this one's seed in the view.
    if (!check || !verifier || rolled > seq) return this.#set({ unchecked: unchecked + 1 });
    // If a waiting check's seed was replaced and no renewal came in time, the server rolls without a
    // ticket and marks the check so, which proves nothing either way.
    const commitment = verifier.commitmentTo(seed);
    const replaced = !tap && commitment !== sent.commitment;
    const unticketed = replaced && (check.origin === "unsalted" || ownDice);
    const reused = mayReuse && !ownDice && (check.origin === "typed" || check.origin === "called");
    if (unticketed || reused) return this.#set({ unchecked: unchecked + 1 });
    const ticket = replaced && sent.secret ? verifier.renewedTicket(sent.secret, commitment) : sent;

    // An origin such as "typed" exempts dice from verification, so it is accepted only if this
    // device typed them.
    const thrown = tap?.type.endsWith(".boost") ? check.boosts?.at(-1) : !check.boosts && check;
    const labelledTruly = thrown && (ownDice || !thrown.origin);
    if (labelledTruly && draws.length > 0 && verifier.verifyRoll(ticket, seed, draws)) {
      this.#set({ verified: verified + 1, ...(replaced && { renewed: renewed + 1 }) });
    } else {
      this.#set({ failed: [...failed, { seq, onApproval: !tap }] });
    }
  }

  #set(change: Partial<Audit>): void {
    this.#audit = { ...this.#audit, ...change };
    this.#report(this.#audit);
  }
}

function checkIn(entry: LogEntry): Check | undefined {
  if (entry.kind === "revision") return entry.check;
  return entry.kind === "check" || entry.kind === "quick" ? entry : undefined;
}

function ownDiceIn(command: CommandInput): OwnDice {
  const { dice, bonusDice, face, total } = command as Record<string, unknown>;
  return { ownDice: (dice ?? face ?? total) !== undefined, ownBonusDice: bonusDice !== undefined };
}
