import { type ReactNode, useEffect } from "react";
import { TableEffects } from "../table/table-effects";
import { QuickCheckCard } from "./checks/quick-check-card";
import styles from "./dashboard.module.css";
import { DialogHost } from "./dialogs";
import { useShortcuts } from "./keys/use-shortcuts";
import { Lobby } from "./lobby/lobby";
import { Claims } from "./party/claims";
import { PartyPanel } from "./party/party-panel";
import { SheetChanges } from "./party/sheet-changes";
import { Queue } from "./queue/queue";
import { queueOf } from "./queue/queue-items";
import { CoursePanel } from "./stage/course-panel";
import { StageEnd } from "./stage/stage-end";
import { StagePanel } from "./stage/stage-panel";
import { LogPanel } from "./story/log-panel";
import { Narrator } from "./story/narrator";
import { NotesPanel } from "./story/notes-panel";
import { TopBar } from "./top-bar";
import { useDashboard } from "./use-dashboard";

export function Dashboard(): ReactNode {
  const { view } = useDashboard();
  const { challenge, quickCheck, settings } = view;
  useShortcuts();

  // The DM is often in another tab, looking something up.
  const waiting = challenge ? queueOf(challenge).filter((item) => item.waiting).length : 0;
  useEffect(() => {
    document.title = `${waiting > 0 ? `(${waiting}) ` : ""}${settings.name} · Rollward`;
  }, [waiting, settings.name]);

  return (
    <DialogHost>
      <div className={styles.dashboard}>
        <TopBar />
        <main className={styles.play}>
          {challenge && <StagePanel challenge={challenge} />}
          <div className={styles.desk}>
            {quickCheck && <QuickCheckCard quickCheck={quickCheck} />}
            {!challenge ? (
              <Lobby />
            ) : challenge.stage.status === "running" ? (
              <Queue challenge={challenge} />
            ) : (
              <StageEnd key={challenge.attempt} challenge={challenge} />
            )}
          </div>
          <Claims />
          {challenge && <SheetChanges since={challenge.id} />}
          {challenge && <Narrator challenge={challenge} />}
        </main>
        <aside aria-label="The table" className={styles.table}>
          <PartyPanel />
          {challenge && <CoursePanel challenge={challenge} />}
        </aside>
        <aside aria-label="The story" className={styles.story}>
          {challenge && <NotesPanel challenge={challenge} />}
          <LogPanel />
        </aside>
        <TableEffects view={view} />
      </div>
    </DialogHost>
  );
}
