import type { Answer } from "@rollward/client";
import type { Declaration, Throw } from "@rollward/protocol";
import {
  type Choice,
  previewCheck,
  previewFreeEntries,
  refuseRolling,
  unwaivedPenalties,
} from "@rollward/room";
import { asExtended, effectsOn, type Penalty, playOf, sameApproach } from "@rollward/rules";
import { nameOf, t } from "@rollward/text";
import { HandHelping, MessageCircleQuestion, Send, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import type { HelpOffer } from "../../game/aids/help-offer";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/card";
import { Select } from "../../ui/field";
import { Dock } from "../frame";
import { SEND_KEY } from "../keys";
import { useOpenPanel } from "../panels/open-panel";
import { type InChallenge, usePlayer } from "../use-player";
import { DmNote } from "./dm-note";
import { IntentField } from "./intent-field";
import styles from "./move.module.css";
import { RollButton, rollsOnApproval } from "./roll-button";
import { SkillPicker } from "./skill-picker";
import { Stakes } from "./stakes";
import type { ActionDraftHandle } from "./use-action-draft";
import type { UntilDone } from "./use-until-done";

export interface Turn extends InChallenge {
  composing: ActionDraftHandle;
  untilDone: UntilDone;
  offer: HelpOffer;
}

/**
 * "What do you do?", the skills, and the button that commits. On an extended check the same form
 * asks "How do you help?" (X15), and begins so for a player who cannot do the work.
 */
export function Composer({ challenge, composing, untilDone, offer }: Turn): ReactNode {
  const { view, me, declaration, busy } = usePlayer();
  const open = useOpenPanel();
  const { draft, usual, change, submit } = composing;
  const { stage } = challenge;
  const extended = asExtended(stage);

  const mayWork = !refuseRolling(view, challenge, me, undefined, {});
  const mayAid = offer.workers.length > 0;
  const helping = mayAid && (!mayWork || (draft.helping ?? !!offer.idle));
  const hasAided = helping && extended?.aided?.includes(me.id);
  const targets = helping && !extended?.shared ? offer.workers : [];
  const pick: Choice = {
    ...(draft.pick ?? (helping ? {} : usual)),
    aid: helping || undefined,
    targetId: targets.find((id) => id === draft.pick?.targetId) ?? targets[0],
  };
  const action = { ...pick, intent: draft.intent, spoken: draft.spoken };
  const preview = previewCheck(view, me.id, action);
  const free = previewFreeEntries(view, me.id).find(({ entry }) => entry.name === pick.entry);
  const blocked = hasAided
    ? t("You have helped. You can roll to help again after the next roll on the task.")
    : (preview ?? free)?.blocked?.error.message;
  const penalties = preview?.penalties ?? unwaivedPenalties(view, challenge, me, action);
  const latest = extended?.workers[me.id]?.approaches[0];
  const working = !helping && !!latest && !!preview && sameApproach(latest, preview.approach);
  // Anyone may act out of turn, but only the player who is next gets a prominent button.
  const quiet = challenge.next !== me.id && !declaration && !working && !helping;
  const rollLabel = preview?.keepWorking
    ? t("Roll until done")
    : working
      ? t("Keep working")
      : t("Roll", {}, "verb");

  const effects = effectsOn(challenge.effects, me.id).flatMap(({ effect }) =>
    effect.only ? [] : effect,
  );
  // An untouched form shows a prompt, not a list of penalties.
  const untouched = !preview && !free && !draft.intent && !draft.spoken;
  const prompt =
    untouched && (helping ? t("Say how you help, and roll for it.") : promptFor(penalties, quiet));

  // The form changes from the dock, and on a small phone it may be out of sight.
  const form = useRef<HTMLDivElement>(null);
  const sentBack = declaration && whySentBack()[declaration.status] && declaration.id;
  useEffect(() => {
    if (sentBack || draft.helping) form.current?.scrollIntoView({ block: "start" });
  }, [sentBack, draft.helping]);

  function commit(thrown?: Throw): Promise<Answer> {
    if (!helping) untilDone.begin(thrown);
    return submit({
      type: "check.declare",
      ...action,
      ...thrown,
      rollOnApproval: rollsOnApproval(view),
      seen: { penalties, declaration: declaration?.id },
    });
  }

  const startsHelping = mayAid && !helping;
  return (
    <>
      <IntentField
        ref={form}
        composing={composing}
        helping={helping}
        optional={!playOf(stage).wantsIntent || view.settings.voice}
      />
      {targets.length > 1 && (
        <Select
          label={t("Who is it for?")}
          value={pick.targetId}
          onChange={({ target }) => change({ pick: { ...pick, targetId: target.value } })}
        >
          {targets.map((id) => (
            <option key={id} value={id}>
              {nameOf(view, id)}
            </option>
          ))}
        </Select>
      )}
      {!hasAided && (
        <SkillPicker
          action={action}
          helped={pick.targetId ? [pick.targetId] : offer.workers}
          onPick={(it) => change({ pick: { ...it, targetId: pick.targetId } })}
        >
          {helping && mayWork && <WorkInstead composing={composing} />}
        </SkillPicker>
      )}
      {hasAided && !offer.idle && <WorkInstead composing={composing} />}
      <Dock>
        {declaration && <SentBack declaration={declaration} composing={composing} />}
        {blocked ? (
          <Notice tone="neutral">{blocked}</Notice>
        ) : prompt ? (
          <>
            <p className={styles.prompt}>
              {helping && offer.idle?.error.message} {prompt}
            </p>
            {effects.length > 0 && <Stakes terms={{ effects }} />}
          </>
        ) : (
          <Stakes free={free?.entry.name} terms={preview ?? { penalties, effects }} />
        )}
        <div className={styles.commit}>
          {(startsHelping || ((quiet || extended) && offer.advantage.length > 0)) && (
            <Button
              variant={blocked && !quiet ? "primary" : "secondary"}
              size={quiet || helping ? "small" : "large"}
              className={extended ? undefined : styles.shortcut}
              icon={!helping && <HandHelping />}
              onClick={() =>
                startsHelping ? change({ helping: true, pick: undefined }) : open("help")
              }
            >
              {helping ? t("Give advantage") : t("Help", {}, "verb")}
            </Button>
          )}
          {blocked ? null : preview?.immediate ? (
            <RollButton
              check={`attempt-${challenge.attempt}`}
              terms={preview}
              label={rollLabel}
              quiet={quiet}
              onRoll={commit}
            />
          ) : (
            <Button
              variant={prompt || quiet ? "secondary" : "primary"}
              size={quiet || helping ? "small" : "large"}
              icon={<Send />}
              busy={busy}
              aria-keyshortcuts={SEND_KEY}
              onClick={() => commit()}
            >
              {working ? t("Keep working") : t("Ask the DM")}
            </Button>
          )}
        </div>
      </Dock>
    </>
  );
}

function promptFor(penalties: readonly Penalty[], quiet: boolean): string | undefined {
  if (penalties.includes("acted-again"))
    return t("You have acted. Going again is at disadvantage.");
  if (quiet) return t("Write while you wait, or act now.");
  if (penalties.includes("undescribed")) return t("Say what you do, or roll with disadvantage.");
  return undefined;
}

function WorkInstead({ composing }: Pick<Turn, "composing">): ReactNode {
  return (
    <Button
      variant="ghost"
      size="small"
      icon={<Undo2 />}
      onClick={() => composing.change({ helping: false, pick: undefined })}
    >
      {t("Do the work yourself")}
    </Button>
  );
}

const whySentBack = (): Partial<Record<Declaration["status"], string>> => ({
  more: t("The DM asks for more: how do you do it?"),
  declined: t("The DM says that will not work."),
});

function SentBack({
  declaration,
  composing,
}: {
  declaration: Declaration;
  composing: ActionDraftHandle;
}): ReactNode {
  const { send } = usePlayer();
  const { id, status, note } = declaration;
  const reason = whySentBack()[status];
  const giveUp = (): unknown =>
    reason
      ? send({ type: "check.withdraw", seen: { declaration: id } })
      : composing.clear(composing.draft.intent);
  return (
    <Notice icon={<MessageCircleQuestion />}>
      <div className={styles.aside}>
        <b>{reason ?? t("You are changing your action.")}</b>
        <Button variant="ghost" size="small" onClick={giveUp}>
          {reason ? t("Withdraw") : t("Cancel")}
        </Button>
      </div>
      {reason && note && <DmNote>{note}</DmNote>}
    </Notice>
  );
}
