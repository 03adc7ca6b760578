import type { Approach } from "../approach";
import type { Status } from "../skill-test";
import type { ExtendedPlan, Table } from "./table";
import { settledTrack, type TrackOdds, trackOdds, WITHIN_CHECKS } from "./track-odds";
import { competentWorker, rollsOf, type Worker } from "./workers";

interface TrackProgress {
  /** Absent on a shared track. */
  characterId?: string;
  progress?: number;
  checks: number;
  status?: Status;
  closed?: "ended" | "interrupted" | "left";
}

/** How far a running extended check has come. */
export interface ExtendedProgress {
  tracks?: readonly TrackProgress[];
  workers?: Readonly<Record<string, { approaches: readonly Approach[] }>>;
}

/** `expectedChecks` counts every roll, on all tracks together. */
export interface ExtendedOdds extends TrackOdds {
  kind: "extended";
  /** The ids of those who may not roll (X2, X11). */
  cannotAttempt: string[];
  /** With a track each: the chance if the DM carries across those who cannot attempt it. */
  successIfCarried?: number;
}

/** O2. */
export function extendedOdds(
  plan: ExtendedPlan,
  table: Table,
  { tracks = [], workers: started = {} }: ExtendedProgress = {},
): ExtendedOdds {
  const able = table.party.flatMap(
    (member) => competentWorker(member, plan, table, started[member.id]?.approaches) ?? [],
  );
  const cannot = table.party.map(({ id }) => id).filter((id) => !able.some((it) => it.id === id));

  if (plan.tracks !== "each") {
    const helping = ({ id }: Worker): boolean =>
      table.effects.some(({ helperId, lasts }) => helperId === id && lasts === "stage");
    const workers = able.filter((worker) => !helping(worker));
    return { kind: "extended", ...oddsOf(tracks[0], workers, plan, table), cannotAttempt: cannot };
  }

  const trackOf = (id: string): TrackProgress | undefined =>
    tracks.find(({ characterId }) => characterId === id);
  const cannotAttempt = cannot.filter((id) => !isOver(trackOf(id)));
  // An effect for one check and no one in particular goes to whoever rolls next.
  const rolling = able.filter(({ id }) => !isOver(trackOf(id)));
  const first = rolling.find(({ id }) => !table.acted.includes(id)) ?? rolling[0];
  const later = {
    ...table,
    effects: table.effects.filter(({ lasts, targetId }) => lasts === "stage" || targetId),
  };
  const carried = allOf([
    ...tracks.filter(isOver).map((track) => oddsOf(track, [], plan, table)),
    ...rolling.map((it) => oddsOf(trackOf(it.id), [it], plan, it === first ? table : later)),
  ]);
  if (cannotAttempt.length === 0 && table.party.length > 0) {
    return { kind: "extended", ...carried, cannotAttempt };
  }
  return {
    kind: "extended",
    ...settledTrack(false),
    expectedChecks: carried.expectedChecks,
    cannotAttempt,
    successIfCarried: able.length > 0 ? carried.success : undefined,
  };
}

function isOver(track: TrackProgress | undefined): boolean {
  return (
    track !== undefined && (track.closed === "left" || (track.status ?? "running") !== "running")
  );
}

/** An interrupted track is taken to resume. One that was left behind no longer counts. */
function oddsOf(
  track: TrackProgress | undefined,
  workers: readonly Worker[],
  plan: ExtendedPlan,
  table: Table,
): TrackOdds {
  if (isOver(track)) return settledTrack(track?.status === "won" || track?.closed === "left");
  if (workers.length === 0) return settledTrack(false);
  const start = { progress: track?.progress ?? 0, checks: track?.checks ?? 0 };
  return trackOdds(start, plan, rollsOf(workers, plan, table));
}

function allOf(tracks: readonly TrackOdds[]): TrackOdds {
  const product = (of: (track: TrackOdds) => number): number =>
    tracks.reduce((all, track) => all * of(track), 1);
  const checks = tracks.reduce((sum, { expectedChecks = Infinity }) => sum + expectedChecks, 0);
  return {
    success: product(({ success }) => success),
    within: Array.from({ length: WITHIN_CHECKS }, (_, index) =>
      product(({ within }) => within[index] ?? 0),
    ),
    expectedChecks: checks === Infinity ? undefined : checks,
  };
}
