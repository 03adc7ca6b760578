/** Who has acted this round (T9), and where in the turn order the suggestion starts. */
export interface Round {
  number: number;
  acted: string[];
  lead?: string;
}

/** A round is over once every participant has acted, even if that is because one has left. */
export function currentRound(round: Round, participants: readonly string[]): Round {
  const over = participants.length > 0 && participants.every((id) => round.acted.includes(id));
  return over ? { number: round.number + 1, acted: [], lead: round.lead } : round;
}

/** Acting again does not move the round on. */
export function afterActing(round: Round, id: string, participants: readonly string[]): Round {
  if (round.acted.includes(id)) return round;
  return currentRound(
    { number: round.number, acted: [...round.acted, id], lead: round.lead },
    participants,
  );
}

/** The turn order, turned so that it begins with the round's lead. */
export function fromLead({ lead }: Round, order: string[]): string[] {
  const start = lead === undefined ? 0 : order.indexOf(lead);
  return start <= 0 ? order : [...order.slice(start), ...order.slice(0, start)];
}

export function whoIsNext(round: Round, participants: readonly string[]): string | undefined {
  return participants.find((id) => !round.acted.includes(id));
}

/** After an opening or a stage, the suggestion carries on from whoever was next. */
export function freshRound(lead: string | undefined): Round {
  return { number: 1, acted: [], lead };
}
