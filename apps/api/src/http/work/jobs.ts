import { strangersIn } from "@rollward/challenges";
import { type Odds, type OddsQuestion, type Refusal, refuse } from "@rollward/protocol";
import { stageOdds } from "@rollward/rules/odds";

// These run on a thread of their own. See lanes.ts.

export { importCharacter as character } from "@rollward/sheets";

export function odds({ stage, party, edition, custom = [] }: OddsQuestion): Odds | Refusal {
  const known = [...custom, ...party.flatMap((sheet) => sheet.custom ?? [])];
  const [stranger] = strangersIn(stage, known);
  if (!stranger) return stageOdds(stage, party, { edition, custom });
  return refuse("invalid", `Check "stage.${stranger.path.join(".")}". ${stranger.message}`);
}
