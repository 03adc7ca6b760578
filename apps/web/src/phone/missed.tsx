import { settleLog } from "@rollward/protocol";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { recall, remember } from "../client/storage";
import { castOf } from "../table/cast";
import { LogLine } from "../table/log-line";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Row, Stack } from "../ui/layout";
import { Eyebrow } from "../ui/text";
import { useOpenSheet } from "./sheet-host";
import { usePlayer } from "./use-player";

const SHOWN = 3;

interface Absence {
  after: number;
  until: number;
}

/** What happened while the phone was asleep, offline or closed. It goes once the player acts. */
export function Missed(): ReactNode {
  const { view, busy } = usePlayer();
  const open = useOpenSheet();
  const [absence, forget] = useAbsence();
  if (absence && busy) forget();
  const missed = settleLog(view.log).filter(
    ({ id }) => absence && id > absence.after && id <= absence.until,
  );
  if (missed.length === 0) return null;

  return (
    <Card as="section" tone="magic" aria-label="While you were away">
      <Stack gap={2}>
        <Eyebrow as="h2">While you were away</Eyebrow>
        <Stack as="ol" gap={1}>
          {missed.slice(-SHOWN).map((entry) => (
            <LogLine key={entry.id} entry={entry} cast={castOf(view)} />
          ))}
        </Stack>
        <Row gap={2} justify="end" wrap>
          {missed.length > SHOWN && (
            <Button variant="ghost" size="small" onClick={() => open("log")}>
              See the rest
            </Button>
          )}
          <Button size="small" onClick={forget}>
            Got it
          </Button>
        </Row>
      </Stack>
    </Card>
  );
}

function useAbsence(): [Absence | undefined, () => void] {
  const { view, connection } = usePlayer();
  const { seq } = view;
  const key = `seen:${view.code}:${view.you.seat}`;
  const [absence, setAbsence] = useState<Absence>();
  const seen = useRef(recall<number>(key) ?? seq);
  // Updates that merely arrive together also skip a number, so a gap alone is no absence.
  const wasAway = useRef(true);

  useEffect(() => {
    const leave = (): void => {
      wasAway.current = true;
    };
    if (connection === "offline") leave();
    document.addEventListener("visibilitychange", leave);
    return () => document.removeEventListener("visibilitychange", leave);
  }, [connection]);

  useEffect(() => {
    const after = seen.current;
    if (seq > after && (document.hidden || (wasAway.current && seq > after + 1))) {
      setAbsence((earlier) => ({
        after: earlier?.until === after ? earlier.after : after,
        until: seq,
      }));
    }
    seen.current = seq;
    wasAway.current = document.hidden;
    if (!document.hidden) remember(key, seq);
  }, [seq, key]);

  return [absence, () => setAbsence(undefined)];
}
