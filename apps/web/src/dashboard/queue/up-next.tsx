import type { ChallengeView, Member } from "@rollward/protocol";
import { Dices, SkipForward } from "lucide-react";
import type { ReactNode } from "react";
import { CheckResult } from "../../table/check-result";
import { Row } from "../../ui/layout";
import { Hint } from "../../ui/text";
import { DialogButton, OrderButton } from "../buttons";
import { ActDialog } from "../checks/act-dialog";
import { KEY } from "../keys/keys";
import { useDashboard } from "../use-dashboard";
import styles from "./queue.module.css";

interface UpNextProps {
  challenge: ChallengeView;
  /** There is room to show the latest roll large. */
  roomy: boolean;
}

/** Between rulings: the latest roll, and whose turn it is. */
export function UpNext({ challenge, roomy }: UpNextProps): ReactNode {
  const { view, presence, memberOf } = useDashboard();
  const { lastCheck, declarations, stage } = challenge;
  const next = memberOf(challenge.next);
  const impossible = stage.kind === "extended" && stage.impossible;
  const asked = declarations.some(
    ({ characterId, status }) => characterId === next?.id && status === "approved",
  );

  function prompt({ id, phone }: Member): string {
    if (!phone) return "Ask what they do, then roll for them or enter their roll.";
    if (presence[id] === "drafting") return "They are writing what they do.";
    if (!presence[id]) return "Their phone is asleep or offline. You can roll for them.";
    return "Their action will appear here. Anyone may go out of turn.";
  }

  return (
    <div className={styles.lull}>
      {roomy && lastCheck && (
        <CheckResult board={view} check={lastCheck} size="large" className={styles.roll} />
      )}
      {next && !impossible ? (
        <>
          <div>
            <h2>
              <bdi>{next.sheet.name}</bdi> is up
            </h2>
            {!asked && <Hint>{prompt(next)}</Hint>}
          </div>
          <Row wrap justify="center">
            <DialogButton
              variant={next.phone ? "secondary" : "primary"}
              icon={<Dices />}
              shortcut={KEY.call}
              dialog={<ActDialog member={next} />}
            >
              {next.phone ? "Call for a check" : "Make their check"}
            </DialogButton>
            <OrderButton
              variant="ghost"
              icon={<SkipForward />}
              shortcut={KEY.skip}
              order={{ type: "turn.pass", characterId: next.id }}
            >
              Skip
            </OrderButton>
          </Row>
        </>
      ) : (
        <div>
          <h2>Nobody can roll</h2>
          <Hint>{wayOn(challenge)}</Hint>
        </div>
      )}
    </div>
  );
}

function wayOn({ order, stage }: ChallengeView): string {
  if (order.length === 0) return "Invite a player, add a character, or bring one back.";
  if (stage.kind === "extended" && stage.impossible) {
    return "You marked this impossible. Change that, or settle the stage, in the stage's menu.";
  }
  return "Use a track's menu to resume it, carry someone across or leave them behind. Or lower the DC.";
}
