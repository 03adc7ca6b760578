import type { ChallengeView, StageView } from "@rollward/protocol";
import { nextStage } from "@rollward/room";
import { asTest, succeeded } from "@rollward/rules";
import { addsWords, castOf, formatNumber, t } from "@rollward/text";
import { ArrowRight, Crown, Flag, Medal, RotateCcw, Skull } from "lucide-react";
import type { ReactNode } from "react";
import { DialogButton } from "../../dm-controls/buttons";
import { KEY } from "../../dm-controls/keys";
import { LeaveButton } from "../../dm-controls/leave-stage";
import { currentStage, stageName } from "../../dm-controls/selectors";
import { useDashboard } from "../../dm-controls/use-dashboard";
import { CheckResult } from "../../game/dice/check-result";
import { Picture } from "../../pictures/picture";
import { controlsOf } from "../../stages/controls";
import { Card } from "../../ui/card";
import { Row } from "../../ui/layout";
import { Markdown } from "../../ui/markdown";
import { rich } from "../../ui/rich";
import { Hint } from "../../ui/text";
import { BoostButton } from "../aids/boost";
import { PreparedLines } from "../story/prepared-lines";
import { AwardField, EndDialog, useAward } from "./end-dialog";
import styles from "./stage.module.css";

const LOOKS = {
  won: { tone: "good", icon: <Crown /> },
  partial: { tone: "accent", icon: <Medal /> },
  lost: { tone: "bad", icon: <Skull /> },
} as const;

function headlineOf(status: StageView["status"], concession?: boolean): string {
  if (status === "won") return t("The party succeeds");
  if (status === "partial") return t("The party succeeds, at a cost");
  return concession ? t("The party narrowly fails") : t("The party fails");
}

/** A finished stage: its ending, and what the DM can do next (S2, T7, T15, P8). */
export function StageEnd({ challenge }: { challenge: ChallengeView }): ReactNode {
  const { view } = useDashboard();
  const [xp, setXp] = useAward(challenge);
  const { stage, lastCheck } = challenge;
  const won = succeeded(stage.status);
  const { epilogue, status } = stage;
  const concession = asTest(stage)?.concession;
  const { tone, icon } = LOOKS[status === "running" ? "lost" : status];
  const { Rescue } = controlsOf(stage);
  const byTheDice = !challenge.settled;
  const next = nextStage(challenge);
  const adds = currentStage(challenge)?.plan.endings?.[stage.ending ?? -1]?.adds ?? {};
  const carried = addsWords(adds, castOf(view));
  const worth = formatNumber(stage.xp ?? 0);

  return (
    <Card as="section" aria-label={t("Ending")} tone={tone} className={styles.end}>
      <div>
        <h2>
          {icon} {headlineOf(status, concession)}
        </h2>
        <Hint>
          {concession && `${t("They came close, so let them salvage something.")} `}
          {stage.xp
            ? won
              ? t("They earn {xp} XP each.", { xp: worth })
              : t("A win would have earned {xp} XP each.", { xp: worth })
            : null}
        </Hint>
      </div>
      <Picture id={epilogue?.picture} />
      {epilogue?.text && <Markdown className={styles.epilogue}>{epilogue.text}</Markdown>}
      {next && carried && (
        <p>{rich("Carries over: {changes}", { changes: <strong>{carried}</strong> })}</p>
      )}
      {byTheDice && lastCheck && (
        <CheckResult board={view} check={lastCheck} animate={false} className={styles.decider} />
      )}
      <PreparedLines challenge={challenge} />
      {byTheDice && !won && <Rescue stage={stage} />}
      <Row wrap justify="center" align="end" className={styles.wayOn}>
        {!next && <AwardField className={styles.award} value={xp} onChange={setXp} />}
        {next ? (
          <LeaveButton
            variant="primary"
            icon={<ArrowRight />}
            shortcut={KEY.next}
            sends={{ type: "stage.advance" }}
          >
            {won || stage.leadsTo
              ? t("Next: {stage}", { stage: stageName(challenge, next) })
              : t("Go on regardless")}
          </LeaveButton>
        ) : (
          <LeaveButton
            variant="primary"
            icon={<Flag />}
            shortcut={KEY.next}
            sends={{ type: "challenge.end", xp }}
          >
            {t("End the challenge")}
          </LeaveButton>
        )}
        {status !== "won" && (
          <>
            <LeaveButton
              size="small"
              icon={<RotateCcw />}
              shortcut={KEY.retry}
              sends={{ type: "stage.retry" }}
            >
              {t("Try again")}
            </LeaveButton>
            <BoostButton size="small" />
          </>
        )}
        {next && (
          <DialogButton variant="ghost" size="small" dialog={<EndDialog challenge={challenge} />}>
            {t("End here")}
          </DialogButton>
        )}
      </Row>
    </Card>
  );
}
