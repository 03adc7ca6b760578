import { api, randomId } from "@rollward/client";
import { DM, isRefusal, LIMITS, type Recap } from "@rollward/protocol";
import { t } from "@rollward/text";
import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useDraft } from "../client/use-stored";
import { Button } from "../ui/button";
import { TextArea } from "../ui/field";
import { Row, Stack } from "../ui/layout";
import { Markdown } from "../ui/markdown";
import { toast } from "../ui/toast";
import styles from "./tale.module.css";
import { refreshRecaps } from "./use-recap";

/** The DM's own lines at the head of a recap, as the DM sees them. */
export function Foreword({ code, recap }: { code: string; recap: Recap }): ReactNode {
  const { id, foreword = "" } = recap;
  const draft = useDraft<string | null>(`foreword:${code}:${id}`, null);
  const [busy, setBusy] = useState(false);

  async function save(text: string): Promise<void> {
    setBusy(true);
    const discard = draft.sending();
    const answer = await api("POST /rooms/:code/commands", {
      code,
      seat: DM,
      body: { id: randomId(), type: "recap.write", challengeId: id, text },
    });
    if (isRefusal(answer)) toast(answer.error.message, "bad");
    else await refreshRecaps().then(discard);
    setBusy(false);
  }

  const { value: text } = draft;
  if (text === null) {
    return (
      <Stack gap={2}>
        {foreword && <Markdown className={styles.narration}>{foreword}</Markdown>}
        <Row justify={foreword ? undefined : "center"}>
          <Button
            variant="ghost"
            size="small"
            icon={<Pencil />}
            onClick={() => draft.set(foreword)}
          >
            {foreword ? t("Edit your lines") : t("Add a few lines")}
          </Button>
        </Row>
      </Stack>
    );
  }
  return (
    <Stack gap={2}>
      <TextArea
        label={t("Your lines, for everyone at the table")}
        rows={4}
        autoFocus
        readOnly={busy}
        maxLength={LIMITS.foreword}
        value={text}
        onChange={({ target }) => draft.set(target.value)}
      />
      <Row>
        <Button variant="primary" busy={busy} onClick={() => save(text)}>
          {t("Save")}
        </Button>
        <Button variant="ghost" onClick={draft.discard}>
          {t("Discard")}
        </Button>
      </Row>
    </Stack>
  );
}
