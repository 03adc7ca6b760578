import type { Redirection, StageView } from "@rollward/protocol";
import type { Approach } from "@rollward/rules";

/**
 * A declared approach once the DM has changed part of it (T14). Another skill brings its own
 * ability, and leaves the declared tool behind unless the stage pairs the two.
 */
export function redirected(
  stage: StageView,
  declared: Partial<Approach>,
  { skill = declared.skill, tool, ability }: Redirection,
): Partial<Approach> {
  const newSkill = (skill ?? undefined) !== declared.skill;
  const swapsSkill = newSkill && skill && declared.skill !== undefined;
  const dropsTool = swapsSkill && !pairs(stage, skill, declared.tool);
  return {
    skill: skill ?? undefined,
    tool: tool === undefined && !dropsTool ? declared.tool : (tool ?? undefined),
    ability: ability ?? (newSkill ? undefined : declared.ability),
  };
}

function pairs(stage: StageView, skill: string, tool: string | undefined): boolean {
  return stage.kind === "extended" && stage.tool === tool && stage.skills?.includes(skill) === true;
}

/** The redirection that leaves nothing of the declared approach. */
export function exactly({ skill, tool, ability }: Partial<Approach>): Redirection {
  return { skill: skill ?? null, tool: tool ?? null, ability };
}
