import type { ChallengeView } from "@rollward/protocol";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { LiveOdds } from "../../prepare/live-odds";
import { HowItWorks } from "../../table/how-it-works";
import { Progress } from "../../table/progress";
import { StageHeading } from "../../table/stage-heading";
import { IconButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { Row } from "../../ui/layout";
import { describeEffect } from "../aids/effects";
import { useDashboard } from "../use-dashboard";
import { Competence } from "./competence";
import styles from "./stage.module.css";
import { TrackMenu } from "./track-menu";

export function StagePanel({ challenge }: { challenge: ChallengeView }): ReactNode {
  const { view, send } = useDashboard();
  const { stage, effects } = challenge;
  const running = stage.status === "running";
  return (
    <Card as="section" aria-label="Stage" className={styles.stage}>
      <Row wrap align="start">
        <StageHeading board={view} className={styles.heading} />
        <LiveOdds view={view} />
        <HowItWorks kind={stage.kind} />
      </Row>
      <Progress board={view} actions={(track) => <TrackMenu track={track} />} />
      {running && stage.kind === "extended" && <Competence challenge={challenge} stage={stage} />}
      {running && effects.length > 0 && (
        <Row as="ul" wrap gap={1} aria-label="Effects">
          {effects.map((effect) => (
            <li key={effect.id} className={styles.effect}>
              {describeEffect(effect, view)}
              <IconButton
                label={`End ${effect.effect.label}`}
                icon={<X />}
                onClick={() => send({ type: "effect.remove", effectId: effect.id })}
              />
            </li>
          ))}
        </Row>
      )}
    </Card>
  );
}
