import { LIMITS } from "@rollward/protocol";
import { Send } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { useStored } from "../../client/use-stored";
import { useLanded } from "../../table/tumble";
import { IconButton } from "../../ui/button";
import { TextArea } from "../../ui/field";
import { Row, Stack } from "../../ui/layout";
import { KEY } from "../keys/keys";
import { useDashboard } from "../use-dashboard";
import { PreparedLines } from "./prepared-lines";
import styles from "./story.module.css";

export function Narrator(): ReactNode {
  const { view, give } = useDashboard();
  const [text, setText] = useStored(`narration:${view.code}`, "");
  const [sending, setSending] = useState(false);
  const landed = useLanded(view).challenge;

  async function narrate(): Promise<void> {
    if (sending || !text.trim()) return;
    setSending(true);
    const told = await give({ type: "narration.send", text });
    setSending(false);
    // The DM may have begun the next line already.
    if (told) setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.nativeEvent.isComposing) return;
    // Only Escape hands the keys back to the queue: a second line must not make rulings.
    if (event.key === "Escape") event.currentTarget.blur();
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    void narrate();
  }

  return (
    <Stack as="section" aria-label="Narration" gap={2} className={styles.narrator}>
      {landed?.stage.status === "running" && <PreparedLines challenge={landed} />}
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
