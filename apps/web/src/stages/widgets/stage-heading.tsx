import type { Board, StageView } from "@rollward/protocol";
import { asTest, playOf } from "@rollward/rules";
import { giftWords, plural, t } from "@rollward/text";
import { clsx } from "clsx";
import { Gift, Hourglass, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useLanded } from "../../game/dice/tumble";
import { OUTCOME_LOOKS, stageEndings } from "../../game/finale";
import { Badge } from "../../ui/badge";
import { Eyebrow } from "../../ui/text";
import { lookOf } from "../looks";
import styles from "./stage-heading.module.css";

/** In characters. Beyond it a title is set smaller, so that all of it shows. */
const LONG_TITLE = 40;

interface StageHeadingProps {
  board: Board;
  as?: "h1" | "h2";
  /** Of a stage that has only so many. The dashboard shows it over the party instead. */
  withRound?: boolean;
  className?: string;
}

/** Where the party is, and the terms of the stage as far as this seat may know them. */
export function StageHeading({
  board,
  as: Title = "h2",
  withRound,
  className,
}: StageHeadingProps): ReactNode {
  const { challenge } = useLanded(board);
  if (!challenge) return null;
  const { title, stage, stageIndex, stages, round } = challenge;
  const rounds = asTest(stage)?.rounds;
  const name = stage.title || title;
  const titled = stage.title && stage.title !== title;
  // Players are not told how many stages there are, so to them the first may be the only one.
  const several = stageIndex > 0 || (stages?.length ?? 0) > 1;
  const number = stageIndex + 1;
  const place =
    several &&
    (stages
      ? t("Stage {number} of {total}", { number, total: stages.length })
      : t("Stage {number}", { number }));
  return (
    <div className={clsx(styles.heading, className)}>
      {(place || titled) && (
        <Eyebrow className={styles.eyebrow} data-heading-detail>
          {place}
          {place && titled && " · "}
          {titled && <bdi>{title}</bdi>}
        </Eyebrow>
      )}
      <Title className={clsx(styles.title, name.length > LONG_TITLE && styles.long)}>
        <bdi>{name}</bdi>
      </Title>
      <div className={styles.terms} data-heading-detail>
        {withRound && rounds && stage.status === "running" && (
          <Badge tone={round === rounds ? "bad" : "accent"} icon={<Hourglass />}>
            {t("Round {round} of {rounds}", { round, rounds })}
          </Badge>
        )}
        <StageTerms stage={stage} />
      </div>
    </div>
  );
}

function StageTerms({ stage }: { stage: StageView }): ReactNode {
  const grade = lookOf(stage).grade(stage);
  const [low, high] = playOf(stage).dcRange(stage) ?? [];
  return (
    <>
      {stage.status !== "running" && (
        <Badge {...OUTCOME_LOOKS[stage.status]}>{stageEndings()[stage.status]}</Badge>
      )}
      {grade && (
        <Badge>
          <span className={styles.grade}>{grade}</span>
        </Badge>
      )}
      {low !== undefined && high !== undefined && (
        <Badge tone="accent">
          {low === high ? t("DC {dc}", { dc: low }) : t("DC {low} to {high}", { low, high })}
        </Badge>
      )}
      {stage.status === "running" && stage.kind === "test" && stage.charges > 0 && (
        <Badge tone="magic" icon={<Sparkles />}>
          {plural(
            stage.charges,
            "Spell: advantage on {count} check",
            "Spell: advantage on {count} checks",
          )}
        </Badge>
      )}
      {stage.status === "running" &&
        stage.gifts?.map((gift, index) => (
          <Badge key={index} tone="magic" icon={<Gift />}>
            {t("Help: {gift}", { gift: giftWords(gift) })}
          </Badge>
        ))}
    </>
  );
}
