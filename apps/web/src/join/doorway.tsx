import { apiUntilAnswered, randomId } from "@rollward/client";
import { type Character, isRefusal, sameName } from "@rollward/protocol";
import { t } from "@rollward/text";
import { Lock } from "lucide-react";
import { type ReactNode, useState } from "react";
import { CharacterPicker } from "../character/picker/character-picker";
import { Die } from "../game/dice/die";
import { EmptyState } from "../ui/card";
import { LanguageSelect } from "../ui/language";
import { lazyDialog } from "../ui/lazy";
import { sayIfOverdue } from "../ui/overdue";
import { Eyebrow } from "../ui/text";
import { toast } from "../ui/toast";
import styles from "./doorway.module.css";
import type { Namesake } from "./namesake";
import { type DoorwayProps, ReturningPlayers } from "./returning-players";

const NamesakeDialog = lazyDialog(async () => (await import("./namesake")).NamesakeDialog);

export function Doorway({ door, enter }: DoorwayProps): ReactNode {
  const [namesake, setNamesake] = useState<Namesake>();

  async function join(character: Character): Promise<boolean> {
    const twin = door.characters.find(({ name }) => sameName(name, character.name));
    if (twin && door.seats.includes(twin.id)) {
      setNamesake({ seat: twin.id, character });
      return false;
    }
    const body = { id: randomId(), character };
    const answer = await sayIfOverdue(
      apiUntilAnswered("POST /rooms/:code/players", { code: door.code, body }),
    );
    if (!isRefusal(answer)) {
      await enter(answer.characterId);
      return true;
    }
    if (answer.error.code !== "not-allowed") {
      toast(answer.error.message, "bad");
      return false;
    }
    // Someone who has lost their seat often just makes their character again.
    await enter(null);
    scrollTo(0, 0);
    toast(
      t("{name} is here already. Tap “That’s me”, or choose another name.", {
        name: character.name,
      }),
    );
    return false;
  }

  return (
    <main className={styles.doorway}>
      <header className={styles.header}>
        <span aria-hidden className={styles.die}>
          <Die face={20} tumble />
        </span>
        <div>
          {/* translators: The table's name follows. */}
          <Eyebrow>{t("You are invited to")}</Eyebrow>
          <h1>
            <bdi>{door.name}</bdi>
          </h1>
        </div>
        <LanguageSelect />
      </header>
      {door.characters.length > 0 && <ReturningPlayers door={door} enter={enter} />}
      {door.locked ? (
        <EmptyState icon={<Lock />} title={t("This table is locked")}>
          {t("Ask the DM to unlock it, and this page will let you in.")}
        </EmptyState>
      ) : (
        <CharacterPicker
          custom={door.custom}
          edition={door.edition}
          nameIsEnough={door.dice === "typed"}
          submitLabel={t("Take a seat")}
          onSubmit={join}
        />
      )}
      {namesake && (
        <NamesakeDialog
          {...namesake}
          code={door.code}
          enter={enter}
          onClose={() => setNamesake(undefined)}
        />
      )}
    </main>
  );
}
