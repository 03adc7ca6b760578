import { type Declaration, isRefusal, LIMITS, withStory } from "@rollward/protocol";
import { applyRedirection, previewCheck, requestsFor } from "@rollward/room";
import { ruleWords, t } from "@rollward/text";
import { Hourglass, Pencil, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useStored } from "../../client/use-stored";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/card";
import { Switch } from "../../ui/choice";
import { TextArea } from "../../ui/field";
import { Prose } from "../../ui/text";
import { Dock } from "../frame";
import { choiceKey } from "../keys";
import { usePlayer } from "../use-player";
import { ApproachChip } from "./approach-chip";
import type { Turn } from "./composer";
import { DmNote } from "./dm-note";
import styles from "./move.module.css";
import { RollButton } from "./roll-button";
import { Stakes } from "./stakes";
import type { ActionDraftHandle } from "./use-action-draft";

interface DeclaredProps {
  declaration: Declaration;
  composing: ActionDraftHandle;
}

/** The DM has yet to answer. */
export function Waiting({ declaration, composing }: DeclaredProps): ReactNode {
  const { view, me } = usePlayer();
  const preview = previewCheck(view, me.id, declaration);
  const free = preview ? undefined : declaration.entry;
  return (
    <Dock>
      <Notice tone="neutral" icon={<Hourglass />}>
        <b>{t("The DM is considering it.")}</b>
        {declaration.rollOnApproval && !free && ` ${t("It is played as soon as they approve.")}`}
        {declaration.intent && <Prose className={styles.quote}>{declaration.intent}</Prose>}
      </Notice>
      <Stakes terms={preview ?? {}} free={free} />
      <EditOrWithdraw declaration={declaration} composing={composing} />
    </Dock>
  );
}

/** The DM has said yes, offered other skills, or called for a check. All that is left is to roll. */
export function Approved({
  challenge,
  declaration,
  composing,
  untilDone,
}: DeclaredProps & Turn): ReactNode {
  const { view, me, send } = usePlayer();
  const { stage } = challenge;
  const { id, offers = [], note, called } = declaration;
  const [chosen, choose] = useState(offers[0]);
  const [telling, setTelling] = useState(false);
  const [words, setWords] = useStored(`story:${view.code}:${me.id}`, "");
  const story = telling ? words : undefined;
  const previewOf = (skill?: string): ReturnType<typeof previewCheck> =>
    previewCheck(view, me.id, {
      ...(story === undefined ? declaration : withStory(declaration, story)),
      ...(skill && applyRedirection(stage, declaration, { skill })),
    });
  const preview = previewOf(chosen);
  if (!preview) return null;

  const { penalties, blocked } = preview;
  const warned = called ? penalties : (composing.draft.warned ?? penalties);
  const added = penalties.filter((penalty) => !warned.includes(penalty));
  const { revises, intent } = composing.draft;
  const rewritten = !called && revises !== undefined && intent && intent !== declaration.intent;
  const answer = called
    ? t("The DM calls on you.")
    : chosen
      ? t("The DM offers this instead.")
      : t("The DM says yes.");

  return (
    <Dock>
      <div>
        <b>{answer}</b>
        {note && <DmNote>{note}</DmNote>}
      </div>
      {rewritten && (
        <Notice tone="neutral" icon={<Pencil />}>
          {t("That answers your earlier words. The new ones are kept, under Edit.")}
        </Notice>
      )}
      {requestsFor(challenge, me.id).length > 0 && (
        <Notice tone="magic" icon={<Hourglass />}>
          {declaration.status === "approved" && declaration.rollOnApproval
            ? t("Help or a bonus for this check is with the DM. It rolls when they answer.")
            : t(
                "Help or a bonus for this check is with the DM. If you roll now, it will not count.",
              )}
        </Notice>
      )}
      {offers.length > 1 && (
        <fieldset aria-label={t("Offered skills")} className={styles.chips}>
          {offers.map((skill, nth) => {
            const terms = previewOf(skill);
            return (
              terms && (
                <ApproachChip
                  key={skill}
                  preview={terms}
                  selected={skill === chosen}
                  aria-keyshortcuts={choiceKey(nth)}
                  onClick={() => choose(skill)}
                />
              )
            );
          })}
        </fieldset>
      )}
      {declaration.ruling?.forStory && (
        <Switch
          label={t("Roll now, or tell a story for advantage")}
          checked={telling}
          onChange={setTelling}
        />
      )}
      {telling && (
        <TextArea
          label={t("Your story")}
          hideLabel
          rows={2}
          placeholder={t("Tell it aloud, or write it here")}
          maxLength={LIMITS.intent}
          value={words}
          onChange={({ target }) => setWords(target.value)}
        />
      )}
      {added.length > 0 && (
        <Notice tone="bad" icon={<TriangleAlert />}>
          <b>{t("New since you asked.")}</b>{" "}
          {added.map((penalty) => ruleWords(penalty).why).join(" ")}
        </Notice>
      )}
      <Stakes unnamed={offers.length > 1} terms={preview} />
      {blocked ? (
        <Notice tone="neutral">{blocked.error.message}</Notice>
      ) : (
        <RollButton
          check={`declaration-${id}`}
          terms={preview}
          label={declaration.ruling?.keepWorking ? t("Roll until done") : t("Roll", {}, "verb")}
          onRoll={async (thrown) => {
            if (!preview.stakes.aid) untilDone.begin(thrown);
            const seen = { declaration: id, penalties };
            const rolled = await send({
              type: "check.roll",
              skill: chosen,
              story,
              ...thrown,
              seen,
            });
            if (!isRefusal(rolled)) setWords("");
            if (!isRefusal(rolled) && !called && composing.draft.revises)
              composing.clear(declaration.intent);
            return rolled;
          }}
        />
      )}
      <EditOrWithdraw declaration={declaration} composing={composing} />
    </Dock>
  );
}

function EditOrWithdraw({ declaration, composing }: DeclaredProps): ReactNode {
  const { send, busy } = usePlayer();
  const variant = declaration.status === "waiting" ? "secondary" : "ghost";

  async function withdraw(): Promise<void> {
    const answer = await send({ type: "check.withdraw", seen: { declaration: declaration.id } });
    if (!isRefusal(answer) && !declaration.called) composing.revise(declaration);
  }

  return (
    <div className={styles.pair}>
      <Button
        variant={variant}
        size="small"
        icon={<Pencil />}
        onClick={() => composing.revise(declaration)}
      >
        {t("Edit")}
      </Button>
      <Button variant={variant} size="small" disabled={busy} onClick={withdraw}>
        {t("Withdraw")}
      </Button>
    </div>
  );
}
