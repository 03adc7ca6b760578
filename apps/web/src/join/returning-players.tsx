import { api } from "@rollward/client";
import { type Door, isRefusal, type Seat } from "@rollward/protocol";
import { t } from "@rollward/text";
import { Hourglass } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { ignoreSecondTap, watchTaps } from "../client/double-tap";
import { Avatar } from "../game/party/avatar";
import { Button } from "../ui/button";
import { Notice } from "../ui/card";
import { Stack } from "../ui/layout";
import { sayIfOverdue } from "../ui/overdue";
import { rich } from "../ui/rich";
import { Eyebrow } from "../ui/text";
import { toast } from "../ui/toast";
import styles from "./doorway.module.css";

export interface DoorwayProps {
  door: Door;
  enter: (wanted: Seat | null) => Promise<void>;
}

/** The table's characters, for a player whose browser does not know this address. */
export function ReturningPlayers({ door, enter }: DoorwayProps): ReactNode {
  const [asked, setAsked] = useState(false);
  const claiming = door.characters.find(({ id }) => id === door.claiming);
  const { code } = door;
  useEffect(watchTaps, []);

  async function claim(characterId: Seat): Promise<void> {
    ignoreSecondTap();
    if (door.seats.includes(characterId)) return enter(characterId);
    const answer = await sayIfOverdue(
      api("POST /rooms/:code/claims", { code, body: { characterId } }),
    );
    if (isRefusal(answer)) return toast(answer.error.message, "bad");
    await enter(characterId);
    setAsked(true);
  }

  async function cancel(): Promise<void> {
    ignoreSecondTap();
    setAsked(false);
    const answer = await sayIfOverdue(api("DELETE /rooms/:code/claims", { code }));
    if (isRefusal(answer)) toast(answer.error.message, "bad");
    await enter(door.claiming ?? null);
  }

  return (
    <Stack as="section" gap={2}>
      <div role="status" className={styles.status}>
        {claiming && (
          <Notice icon={<Hourglass />}>
            {rich(
              "The DM is being asked to seat you as {name}. This link lets you in once they say yes, now or later. If they ask, your two words are",
              { name: <bdi>{claiming.name}</bdi> },
            )}
            <strong className={styles.words}>{door.words}</strong>
            <Button size="small" onClick={cancel}>
              {t("Cancel")}
            </Button>
          </Notice>
        )}
        {asked && !claiming && (
          <Notice tone="neutral">
            {t(
              "That request ran out of time, or was turned down. Ask again, or ask the DM for your own link.",
            )}
          </Notice>
        )}
      </div>
      {!claiming && (
        <>
          <Eyebrow as="h2">{t("Played here before? Tap your character")}</Eyebrow>
          <ul className={styles.regulars}>
            {door.characters.map(({ id, name }) => {
              const verb = door.seats.includes(id) ? t("Play") : t("That’s me");
              return (
                <li key={id}>
                  <Button block aria-label={`${verb}: ${name}`} onClick={() => claim(id)}>
                    <Avatar id={id} name={name} />
                    <span>
                      <bdi>{name}</bdi> <small>{verb}</small>
                    </span>
                  </Button>
                </li>
              );
            })}
          </ul>
        </>
      )}
      {!door.locked && <Eyebrow as="h2">{t("Or bring a new one")}</Eyebrow>}
    </Stack>
  );
}
