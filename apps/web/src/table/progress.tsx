import type { ReactNode } from "react";
import { Tally } from "./tally";
import { Tracks, type TracksProps } from "./tracks";
import { useLanded } from "./tumble";

/** How the stage stands: pips for a skill test, tracks for an extended check. */
export function Progress({ board: latest, actions }: TracksProps): ReactNode {
  const board = useLanded(latest);
  if (!board.challenge) return null;
  const { stage, attempt } = board.challenge;
  if (stage.kind === "test") return <Tally key={attempt} stage={stage} />;
  return <Tracks key={attempt} stage={stage} board={board} actions={actions} />;
}
