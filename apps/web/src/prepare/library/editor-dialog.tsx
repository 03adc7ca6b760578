import type { FileFormat } from "@rollward/challenges";
import type { Challenge } from "@rollward/protocol";
import { CloudAlert, CloudCheck, Download, Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Menu, MenuItem } from "../../ui/menu";
import { toast } from "../../ui/toast";
import { ChallengeEditor } from "../editor/challenge-editor";
import type { ForParty } from "../party";
import styles from "../picker.module.css";
import { type Draft, exportChallenge, finished } from "./drafts";
import { type SaveState, useAutosave } from "./use-autosave";

interface EditorDialogProps extends ForParty {
  draft: Draft;
  /** Whose odds are shown. */
  audience: string;
  onClose: () => void;
  onStart?: (challenge: Challenge) => void;
}

export function EditorDialog(props: EditorDialogProps): ReactNode {
  const { draft, audience, onClose, onStart, party, settings } = props;
  const [challenge, setChallenge] = useState(draft.challenge);
  const { state, flush } = useAutosave(draft.id, challenge);
  const [warned, setWarned] = useState(false);

  /** The first try at leaving with work unsaved is held back. The second is the DM's choice. */
  async function leave(then?: () => void): Promise<void> {
    if ((await flush()) || warned) {
      onClose();
      then?.();
    } else {
      setWarned(true);
      toast("Your changes are not saved. Export them, or try again to leave without them.", "bad");
    }
  }

  function start(): void {
    const reading = finished(challenge);
    if ("mistakes" in reading) toast(reading.mistakes.join(" "), "bad");
    else leave(() => onStart?.(reading.challenge));
  }

  return (
    <Dialog
      size="full"
      title="Prepare a challenge"
      description={`Odds are for ${audience}.`}
      onClose={() => leave()}
      footer={
        <>
          <SaveStatus state={state} />
          <Menu trigger={<Button icon={<Download />}>Export</Button>}>
            <ExportItems onExport={(format) => exportChallenge(challenge, format)} />
          </Menu>
          <Button variant={onStart ? "secondary" : "primary"} onClick={() => leave()}>
            Done
          </Button>
          {onStart && (
            <Button variant="primary" icon={<Play />} onClick={start}>
              Start
            </Button>
          )}
        </>
      }
    >
      <ChallengeEditor
        challenge={challenge}
        onChange={setChallenge}
        party={party}
        settings={settings}
      />
    </Dialog>
  );
}

export function ExportItems({ onExport }: { onExport: (format: FileFormat) => void }): ReactNode {
  return (["json", "yaml"] as const).map((format) => (
    <MenuItem key={format} icon={<Download />} onSelect={() => onExport(format)}>
      Export as {format.toUpperCase()}
    </MenuItem>
  ));
}

const SAVE_WORDS = {
  untouched: "Changes are saved as you type",
  saving: "Saving…",
  saved: "Saved to your library",
};

function SaveStatus({ state }: { state: SaveState }): ReactNode {
  return typeof state === "string" ? (
    <p data-tone={state === "saved" ? "good" : "neutral"} className={styles.saveStatus}>
      {state === "saved" && <CloudCheck />}
      {SAVE_WORDS[state]}
    </p>
  ) : (
    <p role="alert" data-tone="bad" className={styles.saveStatus}>
      <CloudAlert />
      Not saved. {state.failed}
    </p>
  );
}
