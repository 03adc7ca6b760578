import {
  type Board,
  type ChallengeView,
  type Member,
  type Refusal,
  refuse,
} from "@rollward/protocol";
import {
  type Approach,
  bestProficiency,
  HELPER_MINIMUM,
  isProficient,
  resolveApproach,
  signed,
} from "@rollward/rules";
import { aptitudesFor, tableAptitudes } from "./aptitudes";
import { lastingModifier, standingHelp, usableApproaches, type Worksite } from "./extended";
import { obstacleOnTrack, obstacleToActing } from "./obstacles";

export interface HelpPreview {
  /** On an extended check: what the helper would help with, and their own modifier at it. */
  approach?: Approach;
  modifier?: number;
  /** The helper lacks the proficiency that the 2024 Help action asks for. The DM decides. */
  unskilled?: true;
  blocked?: Refusal;
}

/** Whether one character can help another: by spending a turn in a test (T13), or under X7. */
export function previewHelp(
  board: Board,
  helperId: string,
  targetId: string,
  draft: Partial<Approach> = {},
): HelpPreview {
  const { challenge, characters, settings } = board;
  const helper = characters.find(({ id }) => id === helperId);
  const target = characters.find(({ id }) => id === targetId);
  if (!challenge || !helper || !target || helper === target) {
    return { blocked: refuse("not-allowed", "Pick someone else in the challenge to help.") };
  }

  const blocked = obstacleToHelping(board, challenge, helper, target);
  const { stage, effects, custom } = challenge;
  if (blocked || stage.kind === "test") return { blocked };

  const site = { settings, stage, effects, custom };
  const known = aptitudesFor(helper, tableAptitudes(settings, challenge));
  const declared = challenge.declarations.find(({ characterId }) => characterId === targetId);
  const approach =
    resolveApproach(draft, known) ??
    resolveApproach(declared ?? {}, known) ??
    stage.workers[targetId]?.approaches[0] ??
    bestApproach(site, helper);
  if (!approach) return {};

  const modifier = lastingModifier(site, helper, approach);
  const unskilled =
    settings.edition === "2024" && !isProficient(bestProficiency(helper.sheet, approach));
  const tooWeak = `Helping takes ${signed(HELPER_MINIMUM)}, and ${helper.sheet.name} has ${signed(modifier)}.`;
  return {
    approach,
    modifier,
    unskilled: unskilled || undefined,
    blocked: modifier < HELPER_MINIMUM ? refuse("not-competent", tooWeak) : undefined,
  };
}

function obstacleToHelping(
  board: Board,
  challenge: ChallengeView,
  helper: Member,
  target: Member,
): Refusal | undefined {
  const obstacle =
    obstacleToActing(board, challenge, helper) ?? obstacleToActing(board, challenge, target);
  if (obstacle) return obstacle;

  const { stage, effects, acted } = challenge;
  const { name } = helper.sheet;
  const helpsTarget = effects.some(
    ({ helperId, targetId }) => helperId === helper.id && targetId === target.id,
  );
  if (helpsTarget || standingHelp(effects, helper.id))
    return refuse("not-allowed", `${name} is helping already.`);
  if (stage.kind === "extended") return obstacleOnTrack(stage, target);
  return acted.includes(helper.id)
    ? refuse("not-allowed", `Helping takes a turn, and ${name} has acted this round.`)
    : undefined;
}

/** The usable approach at which a character's modifier is highest. */
export function bestApproach(site: Worksite, member: Member): Approach | undefined {
  const strength = (approach: Approach): number => lastingModifier(site, member, approach);
  return usableApproaches(site, member).toSorted((a, b) => strength(b) - strength(a))[0];
}
