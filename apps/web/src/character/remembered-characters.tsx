import type { Character } from "@rollward/protocol";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { recall, remember } from "../client/storage";
import { Button, IconButton } from "../ui/button";
import { Eyebrow, Hint } from "../ui/text";
import styles from "./character-picker.module.css";

const KEY = "characters";
const MOST_KEPT = 12;

function without(...names: (string | undefined)[]): Character[] {
  return (recall<Character[]>(KEY) ?? []).filter(({ name }) => !names.includes(name));
}

/** Keeps a character on this device for the next table, in place of its earlier self. */
export function rememberCharacter(character: Character, formerName?: string): void {
  remember(KEY, [character, ...without(character.name, formerName)].slice(0, MOST_KEPT));
}

export function RememberedCharacters({
  onPick,
}: {
  onPick: (character: Character) => void;
}): ReactNode {
  const [characters, setCharacters] = useState(without);
  if (characters.length === 0) return null;

  function forget(name: string): void {
    const rest = without(name);
    remember(KEY, rest);
    setCharacters(rest);
  }

  return (
    <div>
      <Eyebrow>Play again as</Eyebrow>
      <ul className={styles.remembered}>
        {characters.map((character) => (
          <li key={character.name}>
            <Button variant="ghost" onClick={() => onPick(character)}>
              <bdi>{character.name}</bdi> <Hint as="span">Level {character.level}</Hint>
            </Button>
            <IconButton
              label={`Forget ${character.name}`}
              icon={<X />}
              onClick={() => forget(character.name)}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
