import { type Terms, weighCheck } from "../check";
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
  /** Checks left in the opening, after which a fresh round starts (T4). */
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

/**
 * Who acts, and with which charges and effects, does not depend on how the dice fall, so the turns
 * can be laid out first. Someone with no skill left passes; the list ends early if everyone must.
 */
export function turnsAhead(plan: TestPlan, table: Table, ahead: TurnsAhead): Turn[] {
  const players = new Map(
    table.party.map((member) => {
      const spent = (usesEachOnce(plan) && ahead.spent[member.id]) || [];
      const skills = skillsOf(member, plan, table).filter((skill) => !spent.includes(skill));
      const left = usesEachOnce(plan) || skills.length === 0 ? skills.length : Infinity;
      return [member.id, { member, skills, left, plain: undefined as Turn | undefined }];
    }),
  );

  const turns: Turn[] = [];
  let order = [...players.keys()];
  let round: Round = { number: 1, acted: table.acted };
  let { effects: pending } = table;
  while (turns.length < ahead.opening + ahead.test) {
    const player = players.get(whoIsNext(round, order) ?? order[0] ?? "");
    if (!player || ![...players.values()].some(({ left }) => left > 0)) break;
    const { member, skills } = player;
    round = afterActing(round, member.id, order);
    if (player.left === 0) continue;
    player.left--;

    const effects = effectsOn(pending, member.id);
    const spellCharged = turns.length < ahead.charges;
    const left = effectsAfter(pending, member.id);
    const plain = !spellCharged && left === pending;
    pending = left;

    const turn =
      (plain && player.plain) ||
      turnOf(member.id, skills, (skill, repeat) => {
        const approach = approachOf(member.sheet, table, { skill });
        return (
          approach &&
          weighCheck(member.sheet, approach, {
            edition: table.edition,
            penalties: repeat ? ["repeat"] : [],
            spellCharged,
            effects,
            waive: testWaivers(plan),
          })
        );
      });
    if (plain) player.plain = turn;
    turns.push(turn);

    if (turns.length === ahead.opening) {
      round = freshRound(whoIsNext(round, order));
      order = fromLead(round, order);
    }
  }
  return turns;
}

/** A turn that remembers its answers, since every branch of the game asks the same few things. */
function turnOf(
  id: string,
  skills: readonly string[],
  weigh: (skill: string, repeat: boolean) => Terms | undefined,
): Turn {
  const answers = new Map(skills.map((skill) => [skill, new Map<number, number>()]));
  return {
    id,
    skills,
    chance(skill, repeat, dc) {
      const question = dc * 2 + Number(repeat);
      const known = answers.get(skill)?.get(question);
      if (known !== undefined) return known;
      const terms = weigh(skill, repeat);
      const chance = terms ? passChance(terms, dc) : 0;
      answers.get(skill)?.set(question, chance);
      return chance;
    },
  };
}
