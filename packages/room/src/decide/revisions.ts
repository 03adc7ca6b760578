import {
  type BoostSource,
  type Check,
  type CommandOf,
  isRefusal,
  type Member,
  type Refusal,
  refuse,
} from "@rollward/protocol";
import {
  type Approach,
  knownBy,
  type Penalty,
  resolveApproach,
  sameApproach,
  sumParts,
  testStanding,
  weighCheck,
} from "@rollward/rules";
import type { RoomEvent } from "../events";
import { attemptLevel, memberById } from "../party";
import { aptitudesFor, refuseUnknown, tableAptitudes } from "../preview/aptitudes";
import { checksOf } from "../standing/attempt";
import { marksOf } from "../standing/marks";
import { type Decision, NO_SUCH_CHARACTER, type Play, type Subject } from "./context";
import { NO_APPROACH, verdictOn } from "./make-check";
import { redirected } from "./rulings";
import { additions, addUp, cupOf, refuseForeignDice, refuseOldTicket, unlessEmpty } from "./throw";

// Changing a check after its roll: a player's boost (C9), or the DM's correction (S4).

const BOOST_DICE: Record<BoostSource, number> = {
  "bardic-inspiration": 6,
  "tactical-mind": 10,
  "heroic-inspiration": 20,
};

export function boost(play: Play & Subject, command: CommandOf<"check.boost">): Decision {
  const { seat, member } = play;
  const { source, ticket } = command;
  const refusal = refuseForeignDice(play, command) ?? refuseOldTicket(play, seat, ticket);
  if (refusal) return refusal;
  const check = openToBoost(play, command);
  if (isRefusal(check)) return check;

  const die =
    source === "bardic-inspiration" ? (command.die ?? BOOST_DICE[source]) : BOOST_DICE[source];
  if (command.face !== undefined && command.face > die)
    return refuse("invalid", `A d${die} cannot show ${command.face}.`);
  const rerolled =
    source === "heroic-inspiration"
      ? (command.reroll ?? check.dice.indexOf(Math.min(...check.dice)))
      : undefined;
  const replaced = rerolled === undefined ? undefined : check.dice[rerolled];
  if (rerolled !== undefined && replaced === undefined) {
    return refuse(
      "not-allowed",
      check.origin === "called"
        ? "A called total has no die here to reroll. Undo it, and enter the new total."
        : "This check has only one die.",
    );
  }

  const cup = cupOf(play, seat, member.id, ticket);
  const face = command.face ?? cup.roll(die);
  const boosted: Check = {
    ...check,
    dice: rerolled === undefined ? check.dice : check.dice.with(rerolled, face),
    boosts: [
      ...(check.boosts ?? []),
      { source, die, face, replaced, origin: command.face ? "typed" : cup.origin },
    ],
  };
  return [...cup.spent(), revised(play, member, check, boosted, "boost")];
}

function openToBoost(
  { shown, challenge, member }: Play & Subject,
  { source, seen }: CommandOf<"check.boost">,
): Check | Refusal {
  const check = shown.lastCheck;
  if (seen?.check !== undefined && seen.check !== check?.id)
    return refuse("stale", "Too late: another check has been rolled since.");
  if (check?.characterId !== member.id)
    return refuse(
      "not-now",
      `Only the latest check can be boosted, and it is not ${member.sheet.name}'s.`,
    );
  if (challenge.attempt.settled) return refuse("not-now", "The DM has settled this stage.");
  if (check.boosts?.some((earlier) => earlier.source === source))
    return refuse("not-allowed", "That has been used on this check already.");
  return check;
}

export function correct(play: Play, command: CommandOf<"check.correct">): Decision {
  const { state, challenge, shown } = play;
  const check = checksOf(challenge.attempt).find(({ id }) => id === command.checkId);
  if (!check)
    return refuse("not-now", "Only a check of this attempt at the stage can be corrected.");
  const member = memberById(state, check.characterId);
  if (!member) return NO_SUCH_CHARACTER;
  const custom = aptitudesFor(member, tableAptitudes(state.settings, shown));
  const unknown = refuseUnknown(command, custom);
  if (unknown) return unknown;
  const approach = resolveApproach(redirected(check, command), custom);
  if (!approach) return NO_APPROACH;

  const applied = [...(check.boons ?? []), ...(check.penalties ?? []), ...(check.waived ?? [])];
  const unchanged = sameApproach(check, approach);
  const penalties = (["undescribed", "acted-again"] as Penalty[]).filter((penalty) =>
    applied.includes(penalty),
  );
  if (unchanged ? applied.includes("repeat") : wasRepeat(play, check, approach))
    penalties.push("repeat");
  const terms = weighCheck(member.sheet, approach, {
    edition: state.settings.edition,
    penalties,
    spellCharged: applied.includes("spell"),
    effects: check.effects,
    waive: [...(command.waive ?? check.waived ?? []), ...(shown.stage.waive ?? [])],
  });

  const parts = { ...(unchanged || check.origin === "called" ? check.parts : terms.parts) };
  if (command.modifier !== undefined) {
    const { ruling: _earlier, ...earned } = parts;
    parts.ruling = command.modifier - sumParts(earned) || undefined;
  }
  const corrected: Check = {
    ...check,
    ...approach,
    parts,
    mode: terms.mode,
    boons: unlessEmpty(terms.boons),
    penalties: unlessEmpty(terms.penalties),
    waived: unlessEmpty(terms.waived),
    corrected: true,
  };
  return [revised(play, member, check, corrected, "correction")];
}

/** Whether this approach would have been a repeat when the check was rolled. */
function wasRepeat({ state, challenge, plan }: Play, check: Check, approach: Approach): boolean {
  if (plan.kind !== "test") return false;
  const { moves } = challenge.attempt;
  const earlier = moves.slice(
    0,
    moves.findIndex((move) => move.kind === "check" && move.check === check),
  );
  return testStanding(plan, attemptLevel(state, challenge), marksOf(earlier)).repeats.includes(
    knownBy(approach),
  );
}

/** Works a changed check out afresh, against the DC that it was first rolled against. */
function revised(
  { state, shown }: Play,
  { sheet }: Member,
  before: Check,
  changed: Check,
  reason: "boost" | "correction",
): RoomEvent {
  const { reliable } = weighCheck(sheet, changed, { edition: state.settings.edition });
  const sums =
    changed.origin === "called"
      ? { total: before.total - additions(before) + additions(changed) }
      : addUp(changed, reliable);
  const summed = { ...changed, ...sums };
  const check = { ...summed, ...verdictOn(summed, shown.stage.kind) };
  return { type: "check.revised", check, reason, reveal: shown.stage.reveal };
}
