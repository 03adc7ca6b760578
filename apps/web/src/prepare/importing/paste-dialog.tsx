import { chatbotPrompt } from "@rollward/challenges";
import type { Aptitude } from "@rollward/rules";
import { t } from "@rollward/text";
import { ClipboardPaste, TriangleAlert } from "lucide-react";
import { type ComponentProps, type ReactNode, useMemo, useState } from "react";
import { useDraft } from "../../client/use-stored";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/card";
import { CopyButton } from "../../ui/copy-button";
import { Dialog } from "../../ui/dialog";
import { TextArea } from "../../ui/field";
import { Stack } from "../../ui/layout";
import { Hint } from "../../ui/text";

// Notes are read only in English.
const EXAMPLE = `Skill Challenge: The Flooded Mine
5 successes before 3 failures, DC 13

- Athletics DC 15: Hold up a sagging beam
- Survival: Follow the draught

Success: They reach daylight.
Failure: They are washed out, a mile downriver.`;

export function PasteButton(props: ComponentProps<typeof Button>): ReactNode {
  return (
    <Button icon={<ClipboardPaste />} {...props}>
      {t("Paste your notes")}
    </Button>
  );
}

interface PasteDialogProps {
  custom: readonly Aptitude[];
  /** Answers with what is wrong, if anything. It calls `onKept` once the notes are in the library. */
  onRead: (text: string, onKept: () => void) => Promise<string[]>;
  onClose: () => void;
}

export function PasteDialog({ custom, onRead, onClose }: PasteDialogProps): ReactNode {
  const draft = useDraft("pasted-notes", "");
  const text = draft.value;
  const [mistakes, setMistakes] = useState<string[]>([]);
  const [reading, setReading] = useState(false);
  const prompt = useMemo(() => chatbotPrompt(custom), [custom]);

  async function read(): Promise<void> {
    setReading(true);
    setMistakes(await onRead(text, draft.sending()));
    setReading(false);
  }

  return (
    <Dialog
      size="wide"
      title={t("Paste your notes")}
      description={t(
        "From Markdown, Obsidian, a document or a web page. You check the result before anyone sees it.",
      )}
      onClose={onClose}
      draft={draft}
      footer={
        <>
          <CopyButton text={prompt + text}>{t("Copy a prompt")}</CopyButton>
          <Button variant="primary" disabled={reading || !text.trim()} onClick={read}>
            {t("Read my notes")}
          </Button>
        </>
      }
    >
      <Stack>
        {mistakes.length > 0 && (
          <Notice tone="bad" icon={<TriangleAlert />}>
            {[...new Set(mistakes)].map((mistake) => (
              <p key={mistake}>{mistake}</p>
            ))}
          </Notice>
        )}
        <TextArea
          data-autofocus
          label={t("Your notes")}
          hideLabel
          rows={12}
          placeholder={EXAMPLE}
          spellCheck={false}
          value={text}
          onChange={({ target }) => draft.set(target.value)}
        />
        <Hint>
          {t(
            "Rollward reads English. For another language or an unusual layout, copy a prompt with your notes, give it to any chatbot, and paste its reply here. Rollward itself sends them to no such service.",
          )}
        </Hint>
      </Stack>
    </Dialog>
  );
}
