import { SHIPPED } from "@rollward/challenges";
import { partyLevel } from "@rollward/rules";
import {
  BookOpen,
  Cog,
  DoorOpen,
  Flame,
  Footprints,
  Handshake,
  KeyRound,
  LifeBuoy,
  type LucideIcon,
  MessageCircleQuestion,
  Mountain,
  Play,
  Sailboat,
  Search,
  Sun,
} from "lucide-react";
import type { ReactNode } from "react";
import { KIND_WORDS } from "../../table/words";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Row } from "../../ui/layout";
import { Eyebrow, Hint } from "../../ui/text";
import { percent } from "../odds/percent";
import { numbersOf, useOdds } from "../odds/use-odds";
import type { ForParty } from "../party";
import styles from "../picker.module.css";
import type { ChallengeActions } from "./library-list";

const ICONS: Record<string, LucideIcon> = {
  chase: Footprints,
  rescue: LifeBuoy,
  climb: Mountain,
  heist: KeyRound,
  negotiation: Handshake,
  interrogation: MessageCircleQuestion,
  trap: Cog,
  ritual: Flame,
  storm: Sailboat,
  trek: Sun,
  investigation: Search,
  escape: DoorOpen,
};

/** The challenges that ship with Rollward, pitched at this party's level. */
export function Shelf(props: ForParty & ChallengeActions): ReactNode {
  return (
    <ul aria-label="Ready to play" className={styles.shelf}>
      {SHIPPED.map((shipped) => (
        <ShippedCard key={shipped.id} shipped={shipped} {...props} />
      ))}
    </ul>
  );
}

type ShippedCardProps = ForParty & ChallengeActions & { shipped: (typeof SHIPPED)[number] };

function ShippedCard({ shipped, party, settings, onEdit, onStart }: ShippedCardProps): ReactNode {
  const challenge = shipped.at(partyLevel(party));
  const { title, stages } = challenge;
  const { answer: odds } = useOdds("chances", { party, settings, stages: stages.map(numbersOf) });
  const Icon = ICONS[shipped.id] ?? BookOpen;
  return (
    <Card as="li">
      <Row align="start" gap={3}>
        <span className={styles.emblem}>
          <Icon />
        </span>
        <div>
          <Eyebrow>{shipped.id}</Eyebrow>
          <h3>{title}</h3>
        </div>
      </Row>
      <Hint>{shipped.blurb}</Hint>
      <ol aria-label="Stages, and the chance of winning each" className={styles.outline}>
        {stages.map((stage, index) => (
          <li key={stage.title}>
            <span>
              {stage.title} <small>{KIND_WORDS[stage.kind].toLowerCase()}</small>
            </span>
            <b>{odds?.[index] && percent(odds[index].success)}</b>
          </li>
        ))}
      </ol>
      <Row justify="end">
        <Button
          variant={onStart ? "ghost" : "secondary"}
          icon={<BookOpen />}
          aria-label={`Read and adapt ${title}`}
          onClick={() => onEdit(challenge)}
        >
          {onStart ? "Read" : "Read and adapt"}
        </Button>
        {onStart && (
          <Button icon={<Play />} aria-label={`Start ${title}`} onClick={() => onStart(challenge)}>
            Start
          </Button>
        )}
      </Row>
    </Card>
  );
}
