import {
  type Board,
  type ChallengeView,
  type ExtendedView,
  type Member,
  type Refusal,
  refuse,
  type TestView,
} from "@rollward/protocol";
import {
  type Approach,
  competentModifier,
  isProficient,
  signed,
  type Waiver,
} from "@rollward/rules";
import { isCompetent, lastingModifier, standingHelp, trackOf, type Worksite } from "./extended";

export const IMPOSSIBLE = refuse("impossible", "No roll can achieve this. Try another way.");

/** Why a character can do nothing at all in the stage just now. */
export function obstacleToActing(
  { attendance }: Board,
  { stage }: ChallengeView,
  { id, sheet }: Member,
): Refusal | undefined {
  if (stage.status !== "running") return refuse("not-now", "This stage is over.");
  if (attendance[id] === "benched")
    return refuse("not-allowed", `${sheet.name} is sitting this one out.`);
  if (attendance[id] === "away")
    return refuse("not-allowed", `${sheet.name} is marked away, and must come back first.`);
  return undefined;
}

/** Why a character cannot roll, whatever the skill. */
export function obstacleToRolling(
  board: Board,
  challenge: ChallengeView,
  member: Member,
): Refusal | undefined {
  const { stage, effects } = challenge;
  const obstacle = obstacleToActing(board, challenge, member);
  if (obstacle || stage.kind === "test") return obstacle;

  const { name } = member.sheet;
  if (stage.impossible) return IMPOSSIBLE;
  if (standingHelp(effects, member.id))
    return refuse("not-allowed", `${name} is helping, and must stop that to roll.`);
  return obstacleOnTrack(stage, member);
}

export function obstacleOnTrack(stage: ExtendedView, { id, sheet }: Member): Refusal | undefined {
  switch (trackOf(stage, id)?.closed) {
    case "ended":
      return refuse("not-now", `${sheet.name}'s part in this is over.`);
    case "interrupted":
      return refuse("not-now", "The work is interrupted until the DM resumes it.");
    case "left":
      return refuse("not-now", `${sheet.name} has been left behind.`);
    default:
      return undefined;
  }
}

/** X2. The sentence names the modifier needed only when the whole table knows the DC. */
export function obstacleOfCompetence(
  site: Worksite,
  member: Member,
  approach: Approach,
  waive: readonly Waiver[],
): Refusal | undefined {
  if (waive.includes("competence") || isCompetent(site, member, approach)) return undefined;
  const { dc = 0, reveal } = site.stage;
  const has = `${member.sheet.name} has ${signed(lastingModifier(site, member, approach))}`;
  const reason =
    reveal === "all"
      ? `This takes ${signed(competentModifier(dc))}, and ${has}`
      : `${has}, which is not enough for this`;
  return refuse("not-competent", `${reason}. Try another skill, or help someone else.`);
}

/** T16. */
export function obstacleOfStyle(
  { style, spent }: TestView,
  { id, sheet }: Member,
  { skill }: Approach,
  waive: readonly Waiver[],
): Refusal | undefined {
  if (style !== "once-each" || waive.includes("once-each")) return undefined;
  if (skill === undefined || !isProficient(sheet.skills[skill])) {
    return refuse(
      "not-allowed",
      `This test takes only skills that ${sheet.name} is proficient in.`,
    );
  }
  if (spent?.[id]?.includes(skill)) {
    return refuse(
      "not-allowed",
      `${sheet.name} has used that skill already, and each counts once.`,
    );
  }
  return undefined;
}
