import { isRefusal } from "@rollward/protocol";
import { t } from "@rollward/text";
import { type ReactNode, useEffect, useState } from "react";
import type { Phone } from "../phone/phone";
import { Button, LinkButton } from "../ui/button";
import { lazyHook } from "../ui/lazy";
import { MessagePage } from "../ui/message-page";
import { useLasted } from "../ui/use-lasted";
import { Doorway } from "./doorway";
import styles from "./doorway.module.css";
import { EarlyDoor, SCRIPTS_OVERDUE_MS } from "./early-door";
import { PREFETCH_SCRIPT } from "./prefetch";
import { POLL_MS, useDoor } from "./use-door";

// The join form does not wait for the game's code. That is asked for as soon as the form's own has
// arrived, without waiting for the first render.
const loadPhone = async (): Promise<typeof Phone> => (await import("../phone/phone")).Phone;
if (typeof window !== "undefined") loadPhone().catch(() => {});
const usePhone = lazyHook(loadPhone);

function Finding(): ReactNode {
  return (
    <main className={styles.finding}>
      <script>{PREFETCH_SCRIPT}</script>
      <EarlyDoor />
      <h1>{t("Finding your table…")}</h1>
    </main>
  );
}

/** `/r/CODE`: the join form for a new device, and the game for a device with a seat. */
export function PlayerPage(): ReactNode {
  const { door, seat, firstView, enter } = useDoor();
  const [tries, setTries] = useState(1);
  const { value: Game, failed } = usePhone(tries);
  const stuck = failed && !Game;
  useEffect(() => {
    if (!stuck) return;
    const timer = setInterval(() => setTries((count) => count + 1), POLL_MS);
    return () => clearInterval(timer);
  }, [stuck]);
  // A download that stalls never fails.
  const overdue = useLasted(!!seat && !Game, SCRIPTS_OVERDUE_MS);

  if (!door) return <Finding />;

  if (isRefusal(door)) {
    const { code, message } = door.error;
    if (code === "unavailable")
      return <MessagePage title={t("Still trying…")}>{message}</MessagePage>;
    return (
      <MessagePage
        title={
          code === "not-found" ? t("No table has this code") : t("This table cannot be opened")
        }
        action={
          <LinkButton variant="primary" href="/">
            {t("Enter a code")}
          </LinkButton>
        }
      >
        {code === "not-found"
          ? t("Check it with your DM, who may have replaced the link.")
          : message}
      </MessagePage>
    );
  }

  if (!seat) return <Doorway door={door} enter={enter} />;
  if (!Game) return failed || overdue ? <GameNotLoaded /> : <Finding />;
  return (
    <Game
      key={seat}
      code={door.code}
      seat={seat}
      firstView={firstView}
      onLeaveSeat={() => enter(null)}
    />
  );
}

function GameNotLoaded(): ReactNode {
  // After an upgrade of the server the old files are gone, and only a reload helps.
  const reload = <Button onClick={() => location.reload()}>{t("Reload")}</Button>;
  return (
    <MessagePage title={t("Still trying…")} action={reload}>
      {t("You have a seat. The game opens as soon as the connection is back.")}
    </MessagePage>
  );
}
