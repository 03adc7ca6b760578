import type { Character } from "@rollward/protocol";
import { SKILLS, signed } from "@rollward/rules";
import { printedModifier } from "@rollward/sheets/edit";
import { type CharacterClass, CLASSES } from "@rollward/sheets/ready-made";
import {
  Axe,
  BookOpen,
  BowArrow,
  Eye,
  Flame,
  HandFist,
  KeyRound,
  Leaf,
  type LucideIcon,
  Music,
  Shield,
  Sun,
  Swords,
} from "lucide-react";
import { type ReactNode, useId } from "react";
import { Button } from "../ui/button";
import { Hint, VisuallyHidden } from "../ui/text";
import styles from "./class-grid.module.css";

const EMBLEMS: Record<CharacterClass, LucideIcon> = {
  Barbarian: Axe,
  Bard: Music,
  Cleric: Sun,
  Druid: Leaf,
  Fighter: Swords,
  Monk: HandFist,
  Paladin: Shield,
  Ranger: BowArrow,
  Rogue: KeyRound,
  Sorcerer: Flame,
  Warlock: Eye,
  Wizard: BookOpen,
};

interface ClassGridProps {
  selected?: CharacterClass;
  character: Character;
  error?: string;
  onPick: (characterClass: CharacterClass) => void;
  onAdjust: () => void;
}

function bestSkills(character: Character): string {
  return SKILLS.map((skill) => ({ name: skill.name, total: printedModifier(character, skill) }))
    .sort((a, b) => b.total - a.total)
    .slice(0, 3)
    .map(({ name, total }) => `${name}\u00a0${signed(total)}`)
    .join(", ");
}

export function ClassGrid({
  selected,
  character,
  error,
  onPick,
  onAdjust,
}: ClassGridProps): ReactNode {
  const group = useId();
  return (
    <fieldset className={styles.classes}>
      <VisuallyHidden as="legend">Class</VisuallyHidden>
      <div className={styles.grid}>
        {CLASSES.map((name) => {
          const Emblem = EMBLEMS[name];
          return (
            <label key={name} className={styles.tile}>
              <input
                type="radio"
                name={group}
                checked={name === selected}
                onChange={() => onPick(name)}
              />
              <Emblem />
              {name}
            </label>
          );
        })}
      </div>
      <div className={styles.summary}>
        <Hint role="status" data-tone={error && "bad"}>
          {error ??
            (selected
              ? bestSkills(character)
              : "Pick a class for a ready-made sheet, or bring your own.")}
        </Hint>
        {selected && (
          <Button size="small" onClick={onAdjust}>
            Adjust
          </Button>
        )}
      </div>
    </fieldset>
  );
}
