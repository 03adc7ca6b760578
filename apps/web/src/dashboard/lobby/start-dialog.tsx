import type { ReactNode } from "react";
import { ChallengePicker } from "../../prepare/challenge-picker";
import { HostedDialog, useGiveAndClose } from "../dialogs";
import { playingSheets } from "../party/playing";
import { useDashboard } from "../use-dashboard";

export function StartDialog(): ReactNode {
  const { view, busy } = useDashboard();
  const give = useGiveAndClose();
  return (
    <HostedDialog title="Start a challenge" size="wide">
      <ChallengePicker
        party={playingSheets(view)}
        settings={view.settings}
        onStart={(challenge) => busy || give({ type: "challenge.start", challenge })}
      />
    </HostedDialog>
  );
}
