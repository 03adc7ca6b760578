import type { Share } from "@rollward/protocol";
import { Lock, Wifi } from "lucide-react";
import type { ReactNode } from "react";
import { useShare } from "../../client/use-share";
import { Notice } from "../../ui/card";
import { CopyButton } from "../../ui/copy-button";
import { Disclosure } from "../../ui/disclosure";
import { Row, Stack } from "../../ui/layout";
import { QrCode } from "../../ui/qr-code";
import { Eyebrow, Hint } from "../../ui/text";
import { HostedDialog } from "../dialogs";
import { useDashboard } from "../use-dashboard";
import styles from "./lobby.module.css";

export function Invite(): ReactNode {
  const { code, settings } = useDashboard().view;
  const share = useShare();
  if (!share) return <Hint className={styles.invite}>Finding this table's address…</Hint>;
  const link = `${share.origin}/r/${code}`;
  return (
    <Stack>
      <div className={styles.invite}>
        <QrCode value={link} label="QR code of the players' link" />
        <Stack gap={2}>
          <Eyebrow>Table code</Eyebrow>
          <p className={styles.code}>{code}</p>
          <Hint>Players scan the code or open the link. Nobody needs an account.</Hint>
          <Row wrap gap={3}>
            <CopyButton text={link}>Copy link</CopyButton>
            <a href={link} target="_blank" rel="noreferrer" className={styles.link}>
              {link}
            </a>
          </Row>
        </Stack>
      </div>
      {settings.locked && (
        <Notice icon={<Lock />}>
          The table is locked. Unlock it in Settings to seat anyone new.
        </Notice>
      )}
      <Reach share={share} />
    </Stack>
  );
}

function Reach({ share: { reach, origin } }: { share: Share }): ReactNode {
  if (reach === "public") return null;
  return (
    <Notice icon={<Wifi />}>
      <strong>
        {reach === "network"
          ? "This link only works on the same Wi-Fi."
          : "This link only works on this computer."}
      </strong>
      <Disclosure summary="Playing online? Get a public link">
        <ol className={styles.steps}>
          <li>
            Open a tunnel on the computer that runs Rollward, for example{" "}
            <code>cloudflared tunnel --url http://localhost:{new URL(origin).port || 80}</code>
          </li>
          <li>
            Start Rollward again with the address it prints:{" "}
            <code>PUBLIC_URL=https://… npm start</code>
          </li>
          <li>Come back here. The table is as you left it, and the link is the public one.</li>
        </ol>
      </Disclosure>
    </Notice>
  );
}

export function InviteDialog(): ReactNode {
  return (
    <HostedDialog title="Invite players" description="A latecomer joins the round." size="wide">
      <Invite />
    </HostedDialog>
  );
}
