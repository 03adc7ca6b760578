import type { Audit, ConnectionStatus } from "@rollward/client";
import { t } from "@rollward/text";
import { ShieldAlert, WifiOff } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "../ui/button";
import { Notice } from "../ui/card";
import { OVERDUE_MS, sayOverdue } from "../ui/overdue";
import { useLasted } from "../ui/use-lasted";
import styles from "./banners.module.css";

const LONG_OFFLINE_MS = 30_000;

function troubleWords(status: ConnectionStatus, overdue: boolean): string | false {
  if (status === "offline") return t("Offline.");
  if (status === "stalled") return t("The server cannot save just now.");
  return overdue && t("No answer yet.");
}

function whatNext(tapped: boolean, linkMayBeDead: boolean): string {
  if (!linkMayBeDead) {
    return tapped ? t("Your tap is kept, and goes as soon as it can.") : t("Reconnecting…");
  }
  return tapped
    ? t(
        "Your tap goes only if this link comes back. If this lasts, ask your DM for the new link, and do it again there.",
      )
    : t("Reconnecting… If this lasts, ask your DM for the new link.");
}

export function ConnectionBanner({
  status,
  busy,
}: {
  status: ConnectionStatus;
  busy: boolean;
}): ReactNode {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    if (!busy) return;
    const timer = setTimeout(() => {
      setOverdue(true);
      // A dialog hides the banner.
      if (document.querySelector("dialog[open]")) sayOverdue();
    }, OVERDUE_MS);
    return () => {
      clearTimeout(timer);
      setOverdue(false);
    };
  }, [busy]);

  const longOffline = useLasted(status === "offline", LONG_OFFLINE_MS);
  // Cloudflare's address ends with its tunnel, and any other may have been replaced.
  const linkMayBeDead = (): boolean =>
    longOffline || location.hostname.endsWith(".trycloudflare.com");

  const trouble = troubleWords(status, overdue);
  return (
    <div role="status" aria-label={t("Connection")} className={styles.banner}>
      {trouble && (
        <Notice icon={<WifiOff />} className={styles.connection}>
          <b>{trouble}</b> {whatNext(busy, status !== "stalled" && linkMayBeDead())}
        </Notice>
      )}
    </div>
  );
}

/** Warns when a roll fails verification while this page is open. */
export function DiceAlarm({ audit: { failed } }: { audit: Audit }): ReactNode {
  const [known, setKnown] = useState(failed.length);
  const latest = failed.length > known && failed.at(-1);
  if (!latest) return null;
  return (
    <div className={styles.banner}>
      <Notice tone="bad" icon={<ShieldAlert />} className={styles.alarm}>
        <p>
          <b>{t("Your last roll could not be verified.")}</b>{" "}
          {t("Its dice do not follow from what the server promised and this device sent.")}{" "}
          {latest.onApproval
            ? t("Unless you rolled it on another device, tell the table.")
            : t("Tell the table.")}
        </p>
        <Button size="small" onClick={() => setKnown(failed.length)}>
          {t("Understood")}
        </Button>
      </Notice>
    </div>
  );
}
