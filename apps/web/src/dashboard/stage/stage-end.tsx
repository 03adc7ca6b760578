import type { ChallengeView } from "@rollward/protocol";
import { ArrowRight, Flag, RotateCcw, Scale } from "lucide-react";
import { type ReactNode, useState } from "react";
import { CheckResult } from "../../table/check-result";
import { Card, Notice } from "../../ui/card";
import { Row } from "../../ui/layout";
import { Hint } from "../../ui/text";
import { DialogButton, ignoreSecondClick, OrderButton } from "../buttons";
import { KEY } from "../keys/keys";
import { PreparedLine } from "../story/prepared-line";
import { useDashboard } from "../use-dashboard";
import { currentStage, nextStage, stageName } from "./course";
import { AwardField, EndDialog } from "./end-dialog";
import styles from "./stage.module.css";

/** A stage that is won or lost, and the ways on from it (S2, T7, T15). */
export function StageEnd({ challenge }: { challenge: ChallengeView }): ReactNode {
  const { view, presence, nameOf } = useDashboard();
  const [edited, setEdited] = useState<number>();
  const { stage, lastCheck, attempt } = challenge;
  const won = stage.status === "won";
  const concession = stage.kind === "test" && stage.concession;
  const { outcomes = {} } = currentStage(challenge)?.plan ?? {};
  const outcome = won ? outcomes.success : outcomes.failure;
  const next = nextStage(challenge);
  const xp = edited ?? challenge.award ?? 0;
  const worth = `${stage.xp?.toLocaleString("en")} XP each`;

  return (
    <Card
      as="section"
      aria-label="Outcome"
      tone={won ? "good" : "bad"}
      className={styles.end}
      onClickCapture={ignoreSecondClick}
    >
      <div>
        <h2>{won ? "The party prevails" : "The party falls short"}</h2>
        <Hint>
          {concession && "With two successes or more, they have earned a concession. "}
          {stage.xp ? (won ? `Worth ${worth}.` : `A win was worth ${worth}.`) : null}
        </Hint>
      </div>
      {lastCheck && <CheckResult board={view} check={lastCheck} animate />}
      {outcome && <PreparedLine label="Outcome" text={outcome} since={attempt} />}
      {concession && outcomes.concession && (
        <PreparedLine label="Concession" text={outcomes.concession} since={attempt} />
      )}
      {lastCheck && presence[lastCheck.characterId] === "weighing" && (
        <Notice role="status" tone="magic" icon={<Scale />}>
          {nameOf(lastCheck.characterId)} is weighing a boost, which could still turn this.
        </Notice>
      )}
      <Row wrap justify="center" align="end">
        {!next && <AwardField className={styles.award} value={xp} onChange={setEdited} />}
        {next ? (
          <OrderButton
            variant="primary"
            icon={<ArrowRight />}
            shortcut={KEY.next}
            order={{ type: "stage.advance" }}
          >
            {won ? "Next" : "Go on regardless"}: {stageName(challenge, next)}
          </OrderButton>
        ) : (
          <OrderButton
            variant="primary"
            icon={<Flag />}
            shortcut={KEY.next}
            order={{ type: "challenge.end", xp }}
          >
            End the challenge
          </OrderButton>
        )}
        {!won && (
          <OrderButton icon={<RotateCcw />} order={{ type: "stage.retry" }}>
            Try again
          </OrderButton>
        )}
        {next && (
          <DialogButton variant="ghost" dialog={<EndDialog challenge={challenge} />}>
            End here
          </DialogButton>
        )}
      </Row>
    </Card>
  );
}
