export { type Advice, adviceOn } from "./advice";
export { gainChances, passChance } from "./chances";
export { oddsInPlay, type StageOdds, stageOdds } from "./stage-odds";
export { middleTargets, nearbyDcs, suggestions, type Variant } from "./suggestions";
export type { HouseRules } from "./table";
