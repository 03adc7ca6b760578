import type { Character } from "@rollward/protocol";
import { SKILLS, signed } from "@rollward/rules";
import { printedModifier } from "@rollward/sheets/edit";
import { type CharacterClass, CLASSES } from "@rollward/sheets/ready-made";
import { aptitudeName, currentLanguage, t } from "@rollward/text";
import {
  Axe,
  BookOpen,
  BowArrow,
  Eye,
  Flame,
  HandFist,
  KeyRound,
  Leaf,
  Music,
  Shield,
  Sun,
  Swords,
} from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import { Hint, VisuallyHidden } from "../../ui/text";
import { classNames } from "../class-names";
import { Emblem, type EmblemStyle, tinted } from "../emblem";
import styles from "./class-grid.module.css";

const HERALDRY: Record<CharacterClass, EmblemStyle> = {
  Barbarian: [Axe, 30],
  Bard: [Music, 340],
  Cleric: [Sun, 85],
  Druid: [Leaf, 140],
  Fighter: [Swords, 240],
  Monk: [HandFist, 190],
  Paladin: [Shield, 70],
  Ranger: [BowArrow, 160],
  Rogue: [KeyRound, 290],
  Sorcerer: [Flame, 45],
  Warlock: [Eye, 315],
  Wizard: [BookOpen, 265],
};

interface ClassGridProps {
  selected?: CharacterClass;
  character: Character;
  error?: string;
  onPick: (characterClass: CharacterClass) => void;
  onAdjust: () => void;
}

function bestSkills(character: Character): string {
  return SKILLS.map((skill) => ({
    name: aptitudeName(skill.id),
    total: printedModifier(character, skill),
  }))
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
  const names = classNames();
  const language = currentLanguage();
  // They are listed in English order, and a page's first comparison takes a slow phone 35 ms.
  const sorted =
    language === "en"
      ? CLASSES
      : CLASSES.toSorted((one, other) => names[one].localeCompare(names[other], language));
  return (
    <fieldset className={styles.classes}>
      <VisuallyHidden as="legend">{t("Class")}</VisuallyHidden>
      <div className={styles.grid}>
        {sorted.map((name) => (
          <label key={name} className={styles.tile} style={tinted(HERALDRY[name])}>
            <input
              type="radio"
              name="class"
              value={name}
              checked={name === selected}
              onChange={() => onPick(name)}
            />
            <Emblem of={HERALDRY[name]} />
            {names[name]}
          </label>
        ))}
      </div>
      <div className={styles.summary}>
        <Hint role="status" data-tone={error && "bad"}>
          {error ??
            (selected
              ? bestSkills(character)
              : t("Pick a class for a ready-made sheet, or bring your own."))}
        </Hint>
        {selected && (
          <Button size="small" onClick={onAdjust}>
            {t("Adjust")}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
