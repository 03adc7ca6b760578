import type { Challenge, Stage } from "@rollward/protocol";
import { Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button";
import { Stack } from "../../ui/layout";
import { UNTITLED } from "../library/drafts";
import type { ForParty } from "../party";
import { StageEditor } from "../stage-editor";
import { CustomSkills, selfContained } from "./custom-skills";
import styles from "./editor.module.css";
import { Words } from "./fields";
import { StageList } from "./stage-list";

interface ChallengeEditorProps extends ForParty {
  /** Valid in every way but one: its title may be blank. */
  challenge: Challenge;
  onChange: (challenge: Challenge) => void;
}

export function ChallengeEditor(props: ChallengeEditorProps): ReactNode {
  const { challenge, onChange, party, settings } = props;
  const { stages, custom = [] } = challenge;
  // `visit` counts each opening of a stage, so that no editor is handed another stage's state.
  const [open, setOpen] = useState({ index: 0, visit: 0 });
  const [removed, setRemoved] = useState<{ stage: Stage; index: number }>();
  const stage = stages[open.index];

  const show = (index: number): void => setOpen({ index, visit: open.visit + 1 });
  const setStages = (changed: Stage[]): void =>
    onChange(selfContained({ ...challenge, stages: changed }, settings.custom));

  function rearrange(changed: Stage[], index: number): void {
    setStages(changed);
    setRemoved(undefined);
    show(index);
  }

  function remove(index: number): void {
    const gone = stages[index];
    rearrange(stages.toSpliced(index, 1), Math.max(0, index - 1));
    setRemoved(gone && { stage: gone, index });
  }

  return (
    <div className={styles.challenge}>
      <Stack>
        <Words
          label="Challenge title"
          placeholder={UNTITLED}
          limit="name"
          value={challenge.title}
          onChange={(title = "") => onChange({ ...challenge, title })}
        />
        <StageList
          party={party}
          settings={{ edition: settings.edition, custom: [...custom, ...settings.custom] }}
          stages={stages}
          open={open.index}
          onOpen={show}
          onChange={rearrange}
          onRemove={remove}
        />
        {removed && (
          <Button
            variant="ghost"
            icon={<Undo2 />}
            onClick={() =>
              rearrange(stages.toSpliced(removed.index, 0, removed.stage), removed.index)
            }
          >
            Put that stage back
          </Button>
        )}
        <CustomSkills
          challenge={challenge}
          onChange={(changed) => {
            onChange({ ...challenge, custom: changed });
            setRemoved(undefined);
          }}
        />
      </Stack>
      {stage && (
        <StageEditor
          key={open.visit}
          stage={stage}
          party={party}
          settings={settings}
          custom={custom}
          onChange={(changed) => setStages(stages.with(open.index, changed))}
        />
      )}
    </div>
  );
}
