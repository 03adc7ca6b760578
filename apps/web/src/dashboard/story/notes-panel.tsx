import type { ChallengeView } from "@rollward/protocol";
import type { ReactNode } from "react";
import { Stack } from "../../ui/layout";
import { Prose } from "../../ui/text";
import { Panel } from "../panel";
import { currentStage } from "../stage/course";
import styles from "./story.module.css";

export function NotesPanel({ challenge }: { challenge: ChallengeView }): ReactNode {
  const { scene, notes } = currentStage(challenge)?.plan ?? {};
  if (!scene && !notes) return null;
  return (
    <Panel title={scene ? "Scene" : "Notes"} className={styles.notes}>
      <Stack gap={2} className={styles.inset}>
        {notes && (
          <Prose>
            <strong>Only you see:</strong> {notes}
          </Prose>
        )}
        {scene && <Prose className={styles.scene}>{scene}</Prose>}
      </Stack>
    </Panel>
  );
}
