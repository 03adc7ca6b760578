import type { Audience, ExtendedStage, ExtendedView, TrackView } from "@rollward/protocol";
import { extendedLabel, SECONDS_PER_CHECK } from "@rollward/rules";
import { revealOf } from "../standing/attempt";
import { extendedStanding, type TrackStanding } from "../standing/tracks";
import type { Attempt } from "../state";
import { type Sight, sightOf } from "./secrets";

export function extendedView(
  plan: ExtendedStage,
  attempt: Attempt,
  party: string[],
  audience: Audience,
): ExtendedView {
  const { tracks, status: earned } = extendedStanding(plan, attempt, party);
  const status = attempt.settled ?? earned;
  const reveal = revealOf(plan);
  const sight = sightOf(audience, reveal, status !== "running");
  const secondsPerCheck = plan.secondsPerCheck ?? SECONDS_PER_CHECK;
  const showXp = status === "won" || (status === "lost" && audience === "dm");

  return {
    kind: "extended",
    status,
    reveal,
    title: plan.title,
    scene: plan.scene,
    skills: plan.skills?.length ? plan.skills : undefined,
    tool: plan.tool,
    waive: plan.waive,
    dc: sight.dc ? plan.dc : undefined,
    label: sight.dc ? extendedLabel(plan.dc) : undefined,
    xp: showXp ? plan.xp : undefined,
    shared: plan.tracks !== "each",
    tracks: tracks.map((track) => trackView(track, sight)),
    maxChecks: plan.maxChecks,
    firstFumble: plan.firstFumble ?? "fail",
    secondsPerCheck,
    // Separate tracks are worked side by side, so the longest sets the clock.
    seconds: secondsPerCheck * Math.max(0, ...tracks.map(({ checksSpent }) => checksSpent)),
    impossible: plan.impossible || undefined,
    workers: Object.assign({}, ...tracks.map(({ workers }) => workers)),
  };
}

function trackView(
  { characterId, progress, checks, status, halted }: TrackStanding,
  sight: Sight,
): TrackView {
  const left = halted === "left";
  return {
    characterId,
    progress: sight.results ? progress : undefined,
    checks,
    status: sight.results ? (left ? "lost" : status) : undefined,
    closed: left || status === "running" ? halted : "ended",
  };
}
