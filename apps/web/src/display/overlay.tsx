import type { ReactNode } from "react";
import { useRoom } from "../client/use-room";
import { CheckResult } from "../table/check-result";
import { Finale } from "../table/finale";
import { liveQuickCheck } from "../table/live-quick-check";
import { Progress } from "../table/progress";
import { StageHeading } from "../table/stage-heading";
import { TableEffects } from "../table/table-effects";
import { Card } from "../ui/card";
import { VisuallyHidden } from "../ui/text";
import styles from "./overlay.module.css";

/** A lower third for a stream. It never shows the code, which would seat the audience. */
export function Overlay(): ReactNode {
  const { view } = useRoom();
  const check = liveQuickCheck(view)?.rolls.at(-1) ?? view.challenge?.lastCheck;
  return (
    <main className={styles.overlay}>
      <VisuallyHidden as="h1">Stream overlay</VisuallyHidden>
      {view.challenge && (
        <Card className={styles.stage}>
          <StageHeading board={view} />
          <Progress board={view} />
        </Card>
      )}
      {!view.challenge && view.finale && (
        <Card className={styles.finale}>
          <Finale board={view} />
        </Card>
      )}
      {check && <CheckResult check={check} board={view} size="large" className={styles.roll} />}
      <TableEffects view={view} />
    </main>
  );
}
