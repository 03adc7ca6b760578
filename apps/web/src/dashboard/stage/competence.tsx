import type { ChallengeView, ExtendedView } from "@rollward/protocol";
import { bestApproach, isCompetent, lastingModifier, trackOf } from "@rollward/room";
import { competentModifier, signed } from "@rollward/rules";
import { ShieldAlert } from "lucide-react";
import type { ReactNode } from "react";
import { playing } from "../party/playing";
import { useDashboard } from "../use-dashboard";
import styles from "./stage.module.css";

interface CompetenceProps {
  challenge: ChallengeView;
  stage: ExtendedView;
}

/** X2: who cannot attempt this stage with any of its skills, and by how much. */
export function Competence({ challenge: { effects, custom }, stage }: CompetenceProps): ReactNode {
  const { view } = useDashboard();
  const site = { settings: view.settings, stage, effects, custom };
  const short = playing(view).flatMap((member) => {
    if (stage.workers[member.id] || trackOf(stage, member.id)?.closed) return [];
    const best = bestApproach(site, member);
    if (!best || isCompetent(site, member, best)) return [];
    return `${member.sheet.name} (${signed(lastingModifier(site, member, best))})`;
  });
  if (short.length === 0 || stage.dc === undefined || stage.impossible) return null;
  return (
    <p className={styles.shortfall}>
      <ShieldAlert />
      DC {stage.dc} takes {signed(competentModifier(stage.dc))}. Out of reach for{" "}
      {new Intl.ListFormat("en").format(short)}.
    </p>
  );
}
