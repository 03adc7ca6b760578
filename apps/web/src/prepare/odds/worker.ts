import type { Stage } from "@rollward/protocol";
import {
  type Advice,
  adviceOn,
  nearbyDcs,
  oddsInPlay,
  type StageOdds,
  stageOdds,
  suggestions,
  type Variant,
} from "@rollward/rules/odds";
import { expose } from "comlink";
import type { ForParty } from "../party";

export interface Forecast {
  odds: StageOdds;
  advice: Advice[];
  /** For a skill test: its chance at each DC near its own. */
  nearby: Variant[];
  /** For an extended check: `within`, were there no deadline. */
  unhurried: number[];
}

const jobs = {
  inPlay: oddsInPlay,

  forecast({ stage, party, settings }: ForParty & { stage: Stage }): Forecast {
    const odds = stageOdds(stage, party, settings);
    const open =
      stage.kind === "extended" && stage.maxChecks
        ? stageOdds({ ...stage, maxChecks: undefined }, party, settings)
        : odds;
    return {
      odds,
      advice: adviceOn(stage, odds, party, settings),
      nearby: stage.kind === "test" ? nearbyDcs(stage, party, settings, 3) : [],
      unhurried: open.kind === "extended" ? open.within : [],
    };
  },

  chances({ stages, party, settings }: ForParty & { stages: Stage[] }): StageOdds[] {
    return stages.map((stage) => stageOdds(stage, party, settings));
  },

  suggest(question: ForParty & { stage: Stage; target: number }): Variant[] {
    return suggestions(question.stage, question.party, question.settings, question.target);
  },
};

export type Jobs = typeof jobs;

expose(jobs);
