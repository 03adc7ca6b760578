import type { StageView } from "@rollward/protocol";
import {
  Dices,
  Flag,
  HandHelping,
  Hourglass,
  type LucideIcon,
  MessageCircle,
  Scale,
  Sparkles,
  Users,
} from "lucide-react";
import type { ReactNode } from "react";
import { Dialog } from "../ui/dialog";
import { Hint } from "../ui/text";
import styles from "./primer.module.css";

type Point = readonly [icon: LucideIcon, headline: string, detail: string];

const PRIMERS: Record<StageView["kind"], { title: string; points: Point[] }> = {
  test: {
    title: "How a skill test works",
    points: [
      [
        Flag,
        "Fill the gems before the skulls",
        "Each check that meets the DC is a success for the whole party. Three failures usually lose the stage.",
      ],
      [
        MessageCircle,
        "Say what you do",
        "Describe it, then pick a skill or let the DM pick. Naming a skill and nothing more is at disadvantage. A great idea can earn advantage, or a free success.",
      ],
      [
        Users,
        "Share the spotlight",
        "Go in any order. Acting twice before everyone has acted, or using the skill that was just used, is at disadvantage. You are told before you roll.",
      ],
      [
        Sparkles,
        "Spend a spell",
        "A high enough spell slot gives the party advantage on its next check, and on one more for each level above that.",
      ],
      [
        Scale,
        "Some tests have an opening",
        "Three checks, each with a different skill, decide how hard the real test is.",
      ],
    ],
  },
  extended: {
    title: "How an extended check works",
    points: [
      [
        Flag,
        "Fill the track",
        "Each roll adds its whole total. Reach the DC and the job is done, on one shared track or on a track each.",
      ],
      [
        Dices,
        "Naturals swing it",
        "A natural 20 adds 5 more. A natural 1 takes 5 away, and on the first roll it usually ruins the attempt.",
      ],
      [
        Scale,
        "You must be up to it",
        "A long task needs a good modifier to try at all: +0 for DC 30, +5 for DC 40, +10 for DC 50.",
      ],
      [
        HandHelping,
        "Not rolling? Help",
        "With a modifier of +1 or better, and the DM's nod, you give a friend advantage.",
      ],
      [
        Hourglass,
        "Time passes",
        "Every check takes time in the story, and some stages allow only so many.",
      ],
    ],
  },
};

export function Primer({
  kind,
  onClose,
}: {
  kind: StageView["kind"];
  onClose: () => void;
}): ReactNode {
  const { title, points } = PRIMERS[kind];
  return (
    <Dialog title={title} onClose={onClose}>
      <ul className={styles.points}>
        {points.map(([Icon, headline, detail]) => (
          <li key={headline}>
            <Icon />
            <div>
              <h3>{headline}</h3>
              <Hint>{detail}</Hint>
            </div>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
