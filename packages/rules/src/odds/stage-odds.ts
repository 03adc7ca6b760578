import type { Aptitude } from "../aptitudes";
import type { Edition, Sheet } from "../sheet";
import type { Status } from "../skill-test";
import { type ExtendedOdds, type ExtendedProgress, extendedOdds } from "./extended-odds";
import {
  freshTable,
  type HouseRules,
  type Participant,
  type PendingEffect,
  type Plan,
  type Table,
} from "./table";
import { type TestOdds, type TestProgress, testOdds } from "./test-odds";

export type StageOdds = TestOdds | ExtendedOdds;

/** O1 and O2, for a stage not yet begun. A character's id is their index in the party. */
export function stageOdds(plan: Plan, party: readonly Sheet[], house?: HouseRules): StageOdds {
  const table = freshTable(party, house);
  return plan.kind === "test" ? testOdds(plan, table) : extendedOdds(plan, table);
}

/** As much of the DM's view of a room as the odds read. */
export interface RoomInPlay {
  settings: { edition: Edition; custom: readonly Aptitude[] };
  characters: readonly Participant[];
  challenge: {
    custom?: readonly Aptitude[];
    stageIndex: number;
    stages?: readonly { plan: Plan }[];
    stage: { status: Status } & TestProgress & ExtendedProgress;
    partyLevel?: number;
    order: readonly string[];
    acted: string[];
    effects: readonly PendingEffect[];
  } | null;
}

/** The odds from here on. Undefined unless a stage is running and the view is the DM's. */
export function oddsInPlay({ settings, characters, challenge }: RoomInPlay): StageOdds | undefined {
  const plan = challenge?.stages?.[challenge.stageIndex]?.plan;
  if (!plan || challenge.stage.status !== "running") return undefined;
  const table: Table = {
    party: challenge.order.flatMap((id) => characters.find((member) => member.id === id) ?? []),
    level: challenge.partyLevel ?? 1,
    edition: settings.edition,
    custom: [...(challenge.custom ?? []), ...settings.custom],
    acted: challenge.acted,
    effects: challenge.effects,
  };
  return plan.kind === "test"
    ? testOdds(plan, table, challenge.stage)
    : extendedOdds(plan, table, challenge.stage);
}
