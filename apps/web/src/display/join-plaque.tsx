import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useRoom } from "../client/use-room";
import { useShare } from "../client/use-share";
import { QrCode } from "../ui/qr-code";
import { Eyebrow } from "../ui/text";
import styles from "./display.module.css";

export function JoinPlaque({ large }: { large?: boolean }): ReactNode {
  const { code, settings } = useRoom().view;
  const origin = useShare()?.origin;
  if (settings.locked)
    return large && <p className={styles.waiting}>The DM is setting the scene.</p>;
  if (!origin) return null;
  return (
    <div className={clsx(styles.plaque, large && styles.large)}>
      <QrCode value={`${origin}/r/${code}`} label="QR code to join this table" size="6.5em" />
      <div>
        <Eyebrow className={styles.invite}>Scan to join</Eyebrow>
        <p className={styles.code}>{code}</p>
        <p className={styles.host}>{new URL(origin).host}</p>
      </div>
    </div>
  );
}
