import type { SettledEntry } from "@rollward/protocol";
import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { Log } from "../../table/log";
import { Row } from "../../ui/layout";
import { BoostButton } from "../aids/boost-button";
import { DialogButton } from "../buttons";
import { CorrectDialog } from "../checks/correct-dialog";
import { Panel } from "../panel";
import { useDashboard } from "../use-dashboard";
import styles from "./story.module.css";

export function LogPanel(): ReactNode {
  const { view } = useDashboard();
  const { challenge } = view;

  function actions(entry: SettledEntry): ReactNode {
    if (entry.kind !== "check" || entry.struck || !challenge || entry.id < challenge.attempt) {
      return null;
    }
    const latest = entry.id === challenge.lastCheck?.id;
    const quiet = { variant: "ghost", size: "small" } as const;
    return (
      <Row gap={1} justify="end" className={latest ? undefined : styles.afterthought}>
        {latest && <BoostButton {...quiet} />}
        <DialogButton {...quiet} icon={<Pencil />} dialog={<CorrectDialog check={entry} />}>
          Correct
        </DialogButton>
      </Row>
    );
  }

  return (
    <Panel title="Log" className={styles.log}>
      <div className={styles.inset}>
        <Log actions={actions} />
      </div>
    </Panel>
  );
}
