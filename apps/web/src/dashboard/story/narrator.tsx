import { type ChallengeView, LIMITS } from "@rollward/protocol";
import { Send } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { useStored } from "../../client/use-stored";
import { IconButton } from "../../ui/button";
import { TextArea } from "../../ui/field";
import { Row, Stack } from "../../ui/layout";
import { KEY } from "../keys/keys";
import { currentStage } from "../stage/course";
import { useDashboard } from "../use-dashboard";
import { PreparedLine } from "./prepared-line";
import styles from "./story.module.css";

/** T14: the line prepared for how the latest check went, by its skill or else its tool. */
function preparedFor(challenge: ChallengeView): string | undefined {
  const { narration = {} } = currentStage(challenge)?.plan ?? {};
  const { skill = "", tool = "", passed, gain = 0 } = challenge.lastCheck ?? {};
  const lines = narration[skill] ?? narration[tool];
  return (passed ?? gain > 0) ? lines?.pass : lines?.fail;
}

export function Narrator({ challenge }: { challenge: ChallengeView }): ReactNode {
  const { view, give, busy } = useDashboard();
  const [text, setText] = useStored(`narration:${view.code}`, "");
  const { lastCheck } = challenge;
  const prepared = preparedFor(challenge);

  async function narrate(): Promise<void> {
    if (busy || !text.trim() || !(await give({ type: "narration.send", text }))) return;
    // The DM may have begun the next line already.
    setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.nativeEvent.isComposing) return;
    const sends = event.key === "Enter" && !event.shiftKey;
    if (!sends && event.key !== "Escape") return;
    event.preventDefault();
    // Leaving the box hands the keys back to the queue.
    event.currentTarget.blur();
    if (sends) void narrate();
  }

  return (
    <Stack as="section" aria-label="Narration" gap={2} className={styles.narrator}>
      {prepared && lastCheck && (
        <PreparedLine label="Prepared" text={prepared} since={lastCheck.id} />
      )}
      <Row align="end">
        <TextArea
          label="Narrate"
          hideLabel
          className={styles.box}
          placeholder="Tell the table what happens…"
          rows={1}
          maxLength={LIMITS.prose}
          aria-keyshortcuts={KEY.narrate}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <IconButton
          label="Send the narration"
          variant="secondary"
          icon={<Send />}
          disabled={!text.trim()}
          onClick={narrate}
        />
      </Row>
    </Stack>
  );
}
