import {
  BookOpen,
  ChartColumn,
  Dices,
  Keyboard,
  Library,
  Menu as MenuIcon,
  QrCode,
  Settings,
  SunMoon,
  Undo2,
  Volume2,
  VolumeX,
} from "lucide-react";
import type { ReactNode } from "react";
import { DicePanel } from "../room/dice-panel";
import { setSound, useSound } from "../table/sound-setting";
import { IconButton } from "../ui/button";
import { Row } from "../ui/layout";
import { Logo } from "../ui/logo";
import { Menu, MenuItem, MenuSeparator } from "../ui/menu";
import { toggleTheme } from "../ui/theme-toggle";
import { DialogButton, DialogIconButton, OrderButton } from "./buttons";
import { QuickCheckDialog } from "./checks/quick-check-dialog";
import styles from "./dashboard.module.css";
import { HostedDialog, useDialogs } from "./dialogs";
import { KEY } from "./keys/keys";
import { KeysDialog } from "./keys/keys-dialog";
import { InviteDialog } from "./lobby/invite";
import { SettingsDialog } from "./settings/settings-dialog";
import { useDashboard } from "./use-dashboard";

export function TopBar(): ReactNode {
  const { settings, undo, characters } = useDashboard().view;
  const quiet = { variant: "ghost", size: "small" } as const;
  return (
    <header className={styles.bar}>
      <Logo compact />
      <h1>
        <bdi>{settings.name}</bdi>
      </h1>
      <Row gap={1} className={styles.tools}>
        <OrderButton
          {...quiet}
          className={styles.undo}
          icon={<Undo2 />}
          shortcut={KEY.undo}
          disabled={!undo}
          order={{ type: "history.undo", seen: { step: undo?.step } }}
        >
          <span>Undo {undo?.what}</span>
        </OrderButton>
        <DialogButton
          {...quiet}
          icon={<Dices />}
          shortcut={KEY.quick}
          disabled={characters.length === 0}
          dialog={<QuickCheckDialog />}
        >
          Quick check
        </DialogButton>
        <DialogButton {...quiet} icon={<QrCode />} shortcut={KEY.invite} dialog={<InviteDialog />}>
          Invite
        </DialogButton>
      </Row>
      <Row gap={1}>
        <DialogIconButton
          label="Keys"
          icon={<Keyboard />}
          aria-keyshortcuts={KEY.keys}
          dialog={<KeysDialog />}
        />
        <DialogIconButton
          label="Settings"
          icon={<Settings />}
          aria-keyshortcuts={KEY.settings}
          dialog={<SettingsDialog />}
        />
        <MoreMenu />
      </Row>
    </header>
  );
}

function MoreMenu(): ReactNode {
  const { code } = useDashboard().view;
  const { open } = useDialogs();
  const sound = useSound();
  const dice = (
    <HostedDialog title="The dice" size="wide">
      <DicePanel />
    </HostedDialog>
  );
  return (
    <Menu trigger={<IconButton label="More" icon={<MenuIcon />} />}>
      <MenuItem icon={<BookOpen />} onSelect={() => window.open(`/campaign/${code}`)}>
        Campaign and recaps
      </MenuItem>
      <MenuItem icon={<Library />} onSelect={() => window.open("/library")}>
        Your library
      </MenuItem>
      <MenuItem icon={<ChartColumn />} onSelect={() => open(dice)}>
        Are the dice fair?
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={sound ? <VolumeX /> : <Volume2 />} onSelect={() => setSound(!sound)}>
        Turn sound {sound ? "off" : "on"}
      </MenuItem>
      <MenuItem icon={<SunMoon />} onSelect={toggleTheme}>
        Dark or light
      </MenuItem>
    </Menu>
  );
}
