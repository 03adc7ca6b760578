import type { Stage } from "@rollward/protocol";
import { withoutBlanks } from "@rollward/rules";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { type Discardable, useDraft } from "../../client/use-stored";
import type { StageSlot } from "../../prepare/editor/draft-edits";
import { type EditedPlan, usePlan } from "../../prepare/editor/use-plan";

interface Kept extends StageSlot {
  /** The stage as it stood when these edits began. */
  was: Stage;
  note: string;
}

/** The kept edits, over a stage that a dial may have changed since they were made. */
function resumed({ stage, otherKind, was }: Kept, now: Stage): StageSlot {
  if (stage.kind !== now.kind || was.kind !== now.kind) return { stage, otherKind };
  const names = Object.keys({ ...was, ...stage }) as (keyof Stage)[];
  const edits = names
    .filter((name) => JSON.stringify(stage[name]) !== JSON.stringify(was[name]))
    .map((name) => [name, stage[name]]);
  return { stage: withoutBlanks({ ...now, ...Object.fromEntries(edits) }), otherKind };
}

interface StageDraft extends Discardable {
  slot: EditedPlan<StageSlot>;
  note: string;
  setNote: (note: string) => void;
}

/** A stage that is edited in play, kept through a closed dialog or a reload until it is saved. */
export function useStageDraft(key: string, opened: Stage): StageDraft {
  const draft = useDraft<Kept>(key, { stage: opened, was: opened, note: "" });
  const slot = usePlan(resumed(draft.value, opened));
  const { store } = slot;
  /** An edit that the DM did not make here must not be stored, over what another tab has typed since. */
  const silent = useRef(false);
  const [madeHere] = useState(() => new WeakSet<Stage>());

  function show(shown: StageSlot): void {
    silent.current = true;
    store.edit(() => shown);
    silent.current = false;
  }

  const keep = useEffectEvent(() => {
    const { stage, otherKind } = store.read().plan;
    madeHere.add(stage);
    if (!silent.current) draft.set(({ note }) => ({ stage, otherKind, was: opened, note }));
  });
  useEffect(() => store.subscribe(() => keep()), [store]);

  const followOtherTabs = useEffectEvent((kept: Kept) => {
    if (madeHere.has(kept.stage)) return;
    const { stage } = store.read().plan;
    const theirs = resumed(kept, opened);
    if (JSON.stringify(theirs.stage) !== JSON.stringify(stage)) show(theirs);
  });
  useEffect(() => followOtherTabs(draft.value), [draft.value]);

  return {
    slot,
    note: draft.value.note,
    setNote: (note) => draft.set((kept) => ({ ...kept, note })),
    kept: draft.kept,
    sending: draft.sending,
    discard() {
      // This also cancels any picture that is still uploading.
      show({ stage: opened });
      draft.discard();
    },
  };
}
