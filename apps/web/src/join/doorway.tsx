import { type Character, type Door, isRefusal, type Joined, type Seat } from "@rollward/protocol";
import { Hourglass, Lock } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { CharacterPicker } from "../character/character-picker";
import { api } from "../client/api";
import { randomId } from "../client/random-id";
import { Avatar } from "../table/avatar";
import { Die } from "../table/die";
import { Button } from "../ui/button";
import { EmptyState, Notice } from "../ui/card";
import { Disclosure } from "../ui/disclosure";
import { Stack } from "../ui/layout";
import { Eyebrow, Hint } from "../ui/text";
import { ThemeToggle } from "../ui/theme-toggle";
import { toast } from "../ui/toast";
import styles from "./doorway.module.css";

interface DoorwayProps {
  door: Door;
  enter: (wanted: Seat | null) => Promise<void>;
}

export function Doorway({ door, enter }: DoorwayProps): ReactNode {
  // One id for every try, so that a join whose answer was lost does not seat a twin.
  const joinId = useRef(randomId());
  const [claimed, setClaimed] = useState<Seat>();
  const [returning, setReturning] = useState(false);
  const claiming = door.characters.find(({ id }) => id === door.claiming);

  async function join(character: Character): Promise<void> {
    const name = character.name.toLowerCase();
    const twin = door.characters.find((seated) => seated.name.toLowerCase() === name);
    // Someone who has lost their seat often just makes their character again.
    if (twin && door.seats.includes(twin.id)) return enter(twin.id);
    if (twin) {
      setReturning(true);
      scrollTo(0, 0);
      return toast(`${twin.name} is here already. Tap “That’s me”, or choose another name.`);
    }
    const body = { id: joinId.current, character };
    const answer = await api<Joined>(`/rooms/${door.code}/players`, { body });
    if (isRefusal(answer)) toast(answer.error.message, "bad");
    else await enter(answer.characterId);
  }

  async function claim(characterId: Seat): Promise<void> {
    if (door.seats.includes(characterId)) return enter(characterId);
    const answer = await api(`/rooms/${door.code}/claims`, { body: { characterId } });
    if (isRefusal(answer)) return toast(answer.error.message, "bad");
    await enter(characterId);
    setClaimed(characterId);
  }

  return (
    <main className={styles.doorway}>
      <header className={styles.header}>
        <span aria-hidden className={styles.die}>
          <Die face={20} tumble />
        </span>
        <div>
          <Eyebrow>You are invited to</Eyebrow>
          <h1>
            <bdi>{door.name}</bdi>
          </h1>
        </div>
        <ThemeToggle />
      </header>
      <div role="status" className={styles.status}>
        {claiming && (
          <Notice icon={<Hourglass />}>
            The DM is being asked to seat you as <bdi>{claiming.name}</bdi>. Keep this page open.
          </Notice>
        )}
        {claimed && !claiming && <Notice tone="neutral">The DM did not give you that seat.</Notice>}
      </div>
      {door.characters.length > 0 && (
        <Disclosure
          summary="Played at this table before?"
          open={returning || door.locked || door.seats.length > 1}
        >
          <Regulars door={door} onPick={claim} />
        </Disclosure>
      )}
      {door.locked ? (
        <EmptyState icon={<Lock />} title="This table is locked">
          Ask the DM to unlock it, and this page will let you in.
        </EmptyState>
      ) : (
        <CharacterPicker
          custom={door.custom}
          edition={door.edition}
          submitLabel="Take a seat"
          onSubmit={join}
        />
      )}
    </main>
  );
}

function Regulars({ door, onPick }: { door: Door; onPick: (id: Seat) => void }): ReactNode {
  return (
    <Stack gap={2}>
      <Hint>Find your character, and the DM will let you back in.</Hint>
      <Stack as="ul" gap={2}>
        {door.characters.map(({ id, name }) => {
          const verb = door.seats.includes(id) ? "Play" : "That’s me";
          return (
            <li key={id} className={styles.regular}>
              <Avatar id={id} name={name} />
              <bdi>{name}</bdi>
              <Button size="small" aria-label={`${verb}: ${name}`} onClick={() => onPick(id)}>
                {verb}
              </Button>
            </li>
          );
        })}
      </Stack>
    </Stack>
  );
}
