import type { QuickCheckView } from "@rollward/protocol";
import { costWords, plural, quickGoal, quickKind, quickName, t } from "@rollward/text";
import { Fragment, type ReactNode, useState } from "react";
import { CheckResult } from "../../game/dice/check-result";
import { useQuickSkill } from "../../game/use-quick-skill";
import { Badge } from "../../ui/badge";
import { Card } from "../../ui/card";
import { Row, Stack } from "../../ui/layout";
import { Eyebrow, Hint, Prose } from "../../ui/text";
import { owesQuickCheck } from "../cue";
import { Dock } from "../frame";
import { Beyond20 } from "../laptop";
import { BoostButton } from "../scene/boost-button";
import styles from "../scene/scene.module.css";
import { usePlayer } from "../use-player";
import { RollButton } from "./roll-button";
import { Stakes } from "./stakes";

/** A check that the DM calls outside the challenge (C10). */
export function QuickCheck({ quickCheck }: { quickCheck: QuickCheckView }): ReactNode {
  const { view, me, custom, send } = usePlayer();
  const [openedAt] = useState(view.seq);
  const { id, characterIds, waiting, rolls, note, passed, each, secret, toll } = quickCheck;
  const choice = useQuickSkill(view, me.id);
  const terms = owesQuickCheck(view) ? choice.terms : undefined;
  const group = characterIds.length > 1 && !each;
  const kind = quickKind(quickCheck);
  const goal = quickGoal(quickCheck);
  const atStake = toll && costWords(toll);

  return (
    <Card as="section" tone={terms && "accent"} aria-label={kind}>
      <Stack gap={2}>
        <Row gap={2} justify="space-between" wrap>
          <div>
            <Eyebrow>{kind}</Eyebrow>
            <h2>{quickName(quickCheck, custom)}</h2>
          </div>
          {goal && <Badge tone="accent">{goal}</Badge>}
          {group && passed !== undefined && (
            <Badge tone={passed ? "good" : "bad"} className={styles.afterTumble}>
              {passed ? t("The group passes") : t("The group fails")}
            </Badge>
          )}
        </Row>
        {atStake && terms && <Hint>{t("At stake: {cost}.", { cost: atStake })}</Hint>}
        {note && <Prose>{note}</Prose>}
        {secret && <Hint>{t("Only the DM sees the dice and the result.")}</Hint>}
        {rolls.map((roll) => (
          <Fragment key={roll.id}>
            <CheckResult check={roll} board={view} animate={roll.id > openedAt} />
            <BoostButton check={roll} panel="quickBoost" fresh={roll.id > openedAt} />
          </Fragment>
        ))}
        {waiting.length > (terms && !group ? 1 : 0) && (
          <Hint>
            {plural(waiting.length, "{count} roll to come.", "{count} rolls to come.")}
            {group && ` ${t("The group passes if at least half do.")}`}
          </Hint>
        )}
      </Stack>
      {terms && (
        <Dock>
          <Beyond20 />
          {choice.chips}
          <Stakes terms={terms} />
          <RollButton
            check={`quick-${id}`}
            terms={terms}
            blind={secret}
            onRoll={(thrown) =>
              send({
                type: "quick.roll",
                skill: terms.approach.skill,
                ...thrown,
                seen: { check: id },
              })
            }
          />
        </Dock>
      )}
    </Card>
  );
}
