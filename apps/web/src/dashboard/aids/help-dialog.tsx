import type { Member } from "@rollward/protocol";
import { previewHelp } from "@rollward/room";
import { type ReactNode, useState } from "react";
import { Notice } from "../../ui/card";
import { Chip } from "../../ui/chip";
import { Switch } from "../../ui/choice";
import { Row } from "../../ui/layout";
import { FormDialog, useGiveAndClose } from "../dialogs";
import { playing } from "../party/playing";
import { useDashboard } from "../use-dashboard";

export function unskilledHelp(name: string): string {
  return `${name} is not proficient in this, which the Help action asks for. It is your call.`;
}

export function HelpDialog({ member: { id, sheet } }: { member: Member }): ReactNode {
  const { view } = useDashboard();
  const give = useGiveAndClose();
  const others = playing(view).filter((other) => other.id !== id);
  const [targetId, setTargetId] = useState(others[0]?.id ?? "");
  const [keep, setKeep] = useState(false);
  const { blocked, unskilled } = previewHelp(view, id, targetId);
  const extended = view.challenge?.stage.kind === "extended";
  return (
    <FormDialog
      title={`${sheet.name} helps`}
      description="It takes their turn, and gives advantage on the other's next check."
      action="Help"
      disabled={blocked !== undefined}
      onSubmit={() => give({ type: "help.offer", characterId: id, targetId, keep })}
    >
      <Row wrap role="group" aria-label="Who is helped">
        {others.map((other) => (
          <Chip
            key={other.id}
            selected={other.id === targetId}
            onClick={() => setTargetId(other.id)}
          >
            {other.sheet.name}
          </Chip>
        ))}
      </Row>
      {extended && (
        <Switch
          label="Keep helping"
          hint={`On every roll. ${sheet.name} does not roll meanwhile.`}
          checked={keep}
          onChange={setKeep}
        />
      )}
      {blocked && <Notice tone="bad">{blocked.error.message}</Notice>}
      {!blocked && unskilled && <Notice>{unskilledHelp(sheet.name)}</Notice>}
    </FormDialog>
  );
}
