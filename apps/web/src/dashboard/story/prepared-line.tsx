import type { ReactNode } from "react";
import { Row } from "../../ui/layout";
import { Prose } from "../../ui/text";
import { OrderButton } from "../buttons";
import { KEY } from "../keys/keys";
import { wasTold } from "../stage/course";
import { useDashboard } from "../use-dashboard";
import styles from "./story.module.css";

interface PreparedLineProps {
  label: string;
  text: string;
  /** The step that made it apt. Once told after that, it is offered no more. */
  since: number;
}

/** Something the DM wrote beforehand, to read aloud or send. Players see it only once sent. */
export function PreparedLine({ label, text, since }: PreparedLineProps): ReactNode {
  const { log } = useDashboard().view;
  if (!text.trim() || wasTold(text, since, log)) return null;
  return (
    <Row role="group" aria-label={label} className={styles.prepared}>
      <Prose tabIndex={0}>
        <strong>{label}:</strong> {text}
      </Prose>
      <OrderButton size="small" shortcut={KEY.prepared} order={{ type: "narration.send", text }}>
        Tell it
      </OrderButton>
    </Row>
  );
}
