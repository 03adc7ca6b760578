import { LIMITS, type PlannedStage, type Stage } from "@rollward/protocol";
import { planWithIds } from "@rollward/rules";
import { t } from "@rollward/text";
import { type ReactNode, useState } from "react";
import { useDialogs, useSendAndClose } from "../../dm-controls/dialogs";
import { currentStage, playingSheets } from "../../dm-controls/selectors";
import { useDashboard } from "../../dm-controls/use-dashboard";
import { withoutBlankWords } from "../../prepare/editor/stage-edits";
import { UndoRedo } from "../../prepare/editor/use-plan";
import { NEW_STAGE } from "../../prepare/page/kinds";
import { LoneStagePage } from "../../prepare/page/stage-page";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/card";
import { Dialog } from "../../ui/dialog";
import { TextField } from "../../ui/field";
import { Stack } from "../../ui/layout";
import { useStageEdit } from "./stage-edits";
import { useStageDraft } from "./use-stage-draft";

/** Edits a stage in the middle of play, or with none given adds one. */
export function StageDialog({ editing }: { editing?: PlannedStage }): ReactNode {
  const { view, busy } = useDashboard();
  const sendAndClose = useSendAndClose();
  const { challenge, settings } = view;
  const { close } = useDialogs();
  const sendEdit = useStageEdit();
  const was = editing && planWithIds(editing.plan);
  const key = `stage-draft:${view.code}:${challenge?.id}:${editing?.id ?? "new"}`;
  const draft = useStageDraft(key, was ?? NEW_STAGE);
  const { slot, note, setNote } = draft;
  const [warned, setWarned] = useState<{ stage: Stage; warning: string }>();
  // A warning is about one version of the stage. After any change, the room is asked again.
  const warning = warned?.stage === slot.plan.stage ? warned.warning : undefined;
  const [waiting, setWaiting] = useState(false);
  if (!challenge) return null;
  const { stages = [] } = challenge;
  const place = stages.findIndex(({ id }) => id === editing?.id);
  const begun = editing?.id === currentStage(challenge)?.id;

  async function save(): Promise<unknown> {
    setWaiting(true);
    const settled = await slot.store.settled();
    setWaiting(false);
    if (!settled) return;
    const stage = withoutBlankWords(settled.stage);
    if (!editing) return sendAndClose({ type: "stage.add", stage }, draft);
    const edit = { stageId: editing.id, stage, was, note };
    if (warning) return sendAndClose({ type: "stage.edit", ...edit }, draft);
    const discard = draft.sending();
    const answer = await sendEdit(edit);
    if (answer.saved) {
      discard();
      close();
    } else if (answer.warning) setWarned({ stage: settled.stage, warning: answer.warning });
  }

  async function leave(): Promise<void> {
    setWaiting(true);
    if (await slot.store.settled()) close();
    setWaiting(false);
  }

  return (
    <Dialog
      title={editing ? t("Edit the stage") : t("Add a stage")}
      description={begun && t("Checks already made stand.")}
      size="page"
      draft={draft}
      onClose={leave}
      footer={
        <>
          {warning && (
            <Stack style={{ flex: "1 1 100%" }}>
              <Notice role="alert" tone="bad">
                {warning}
              </Notice>
            </Stack>
          )}
          {begun && (
            <Stack data-own-undo style={{ flex: "1 1 14rem" }}>
              <TextField
                label={t("A note for the log")}
                hideLabel
                placeholder={t("A note for the log, which everyone sees (optional)")}
                maxLength={LIMITS.intent}
                value={note}
                onChange={(event) => setNote(event.target.value)}
              />
            </Stack>
          )}
          <UndoRedo of={slot} />
          <Button variant="primary" busy={busy || waiting} onClick={save}>
            {warning ? t("Save it anyway") : editing ? t("Save the stage") : t("Add the stage")}
          </Button>
        </>
      }
    >
      <LoneStagePage
        number={place < 0 ? stages.length + 1 : place + 1}
        stage={slot.plan.stage}
        party={playingSheets(view)}
        settings={settings}
        custom={challenge.custom}
        meters={challenge.meterPlans}
        begun={begun}
        others={stages.filter(({ id }) => id !== editing?.id).map(({ plan }) => plan)}
        edit={slot.edit}
      />
    </Dialog>
  );
}
