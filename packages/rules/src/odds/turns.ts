import { type Circumstances, weighCheck } from "../check";
import { afterActing, freshRound, fromLead, type Round, whoIsNext } from "../round";
import { isProficient } from "../sheet";
import { testWaivers } from "../test-setup";
import { passChance } from "./chances";
import {
  approachOf,
  effectsAfter,
  effectsOn,
  type Participant,
  type Table,
  type TestPlan,
  usableSkills,
} from "./table";

/** One character's check in a skill test, before a skill is picked. */
export interface Turn {
  id: string;
  /** In alphabetical order. In the once-each style, only those not used when play was joined. */
  skills: readonly string[];
  chance(skill: string, repeat: boolean, dc: number): number;
}

export interface TurnsAhead {
  /** Checks left in the opening, after which the round and the skills spent start afresh (T4). */
  opening: number;
  /** The most checks that the test itself can still take. */
  test: number;
  charges: number;
  spent: Readonly<Record<string, readonly string[]>>;
}

export function usesEachOnce(plan: TestPlan): boolean {
  return plan.style === "once-each" && !plan.waive?.includes("once-each");
}

/** The skills that a character may try in this test. */
export function skillsOf({ sheet }: Participant, plan: TestPlan, table: Table): string[] {
  return usableSkills(plan).filter(
    (skill) =>
      approachOf(sheet, table, { skill }) &&
      (!usesEachOnce(plan) || isProficient(sheet.skills[skill])),
  );
}

interface Player {
  member: Participant;
  skills: readonly string[];
  turnsLeft: number;
  /** Their turn whenever no charge or passing effect touches it. */
  plain?: Turn;
}

function playersOf(plan: TestPlan, table: Table, spent: TurnsAhead["spent"]): Map<string, Player> {
  const onceEach = usesEachOnce(plan);
  return new Map(
    table.party.map((member) => {
      const used = (onceEach && spent[member.id]) || [];
      const skills = skillsOf(member, plan, table).filter((skill) => !used.includes(skill));
      const turnsLeft = onceEach || skills.length === 0 ? skills.length : Infinity;
      return [member.id, { member, skills, turnsLeft }];
    }),
  );
}

/**
 * Who acts, and with which charges and effects, does not depend on how the dice fall, so the turns
 * can be laid out first. Someone with no skill left passes; the list ends early if everyone must.
 */
export function turnsAhead(plan: TestPlan, table: Table, ahead: TurnsAhead): Turn[] {
  const turns: Turn[] = [];
  let players = playersOf(plan, table, ahead.spent);
  let order = [...players.keys()];
  let round: Round = { number: 1, acted: table.acted };
  let pending = table.effects;
  while (turns.length < ahead.opening + ahead.test) {
    const player = players.get(whoIsNext(round, order) ?? order[0] ?? "");
    if (!player || [...players.values()].every(({ turnsLeft }) => turnsLeft === 0)) break;
    const { id } = player.member;
    round = afterActing(round, id, order);
    if (player.turnsLeft === 0) continue;
    player.turnsLeft--;

    const spellCharged = turns.length < ahead.charges;
    const left = effectsAfter(pending, id);
    const plain = !spellCharged && left === pending;
    const turn =
      (plain && player.plain) ||
      turnOf(player, table, {
        edition: table.edition,
        spellCharged,
        effects: effectsOn(pending, id),
        waive: testWaivers(plan),
      });
    if (plain) player.plain = turn;
    turns.push(turn);
    pending = left;

    if (turns.length === ahead.opening) {
      round = freshRound(whoIsNext(round, order));
      order = fromLead(round, order);
      if (usesEachOnce(plan)) players = playersOf(plan, table, {});
    }
  }
  return turns;
}

/** A turn that remembers its answers, since every branch of the game asks the same few things. */
function turnOf({ member, skills }: Player, table: Table, circumstances: Circumstances): Turn {
  const { id, sheet } = member;
  const answers = new Map(skills.map((skill) => [skill, new Map<number, number>()]));
  return {
    id,
    skills,
    chance(skill, repeat, dc) {
      const question = dc * 2 + Number(repeat);
      const known = answers.get(skill)?.get(question);
      if (known !== undefined) return known;
      const approach = approachOf(sheet, table, { skill });
      const now: Circumstances = repeat
        ? { ...circumstances, penalties: ["repeat"] }
        : circumstances;
      const chance = approach ? passChance(weighCheck(sheet, approach, now), dc) : 0;
      answers.get(skill)?.set(question, chance);
      return chance;
    },
  };
}
