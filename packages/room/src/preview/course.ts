import type { ChallengeView, PlannedStage } from "@rollward/protocol";

/** S2: going on passes over stages that are won already, and forgets none that is still unplayed. */
export function nextStage({ stages = [], stageIndex }: ChallengeView): PlannedStage | undefined {
  return (
    stages.slice(stageIndex + 1).find(({ result }) => result !== "won") ??
    stages.slice(0, stageIndex).find(({ result }) => result === undefined)
  );
}
