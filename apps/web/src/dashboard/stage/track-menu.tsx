import { LIMITS, type TrackAction, type TrackView } from "@rollward/protocol";
import {
  EllipsisVertical,
  Eraser,
  Footprints,
  HandHeart,
  Pause,
  Play,
  RotateCcw,
  SlidersHorizontal,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../../ui/button";
import { TextField } from "../../ui/field";
import { Menu, MenuItem } from "../../ui/menu";
import { Stepper } from "../../ui/stepper";
import { FormDialog, useDialogs, useGiveAndClose } from "../dialogs";
import { useDashboard } from "../use-dashboard";

/** X6, X8, X10 and X11: the DM's hand on one track. */
export function TrackMenu({ track }: { track: TrackView }): ReactNode {
  const { send, nameOf } = useDashboard();
  const { open } = useDialogs();
  const { characterId, closed, status, checks } = track;
  const name = characterId ? `${nameOf(characterId)}'s track` : "the track";
  const rule = (action: TrackAction, progress?: number) => (): void =>
    void send({ type: "track.rule", action, characterId, progress });

  return (
    <Menu trigger={<IconButton label={`Rule on ${name}`} icon={<EllipsisVertical />} />}>
      {!closed && (
        <>
          <MenuItem icon={<Pause />} onSelect={rule("interrupt")}>
            Interrupt, keeping progress
          </MenuItem>
          <MenuItem icon={<Eraser />} onSelect={rule("interrupt", 0)}>
            Interrupt, wiping progress
          </MenuItem>
        </>
      )}
      {(closed === "interrupted" || closed === "left") && (
        <MenuItem icon={<Play />} onSelect={rule("resume")}>
          Resume
        </MenuItem>
      )}
      <MenuItem
        icon={<SlidersHorizontal />}
        onSelect={() => open(<ProgressDialog track={track} name={name} />)}
      >
        Set progress
      </MenuItem>
      <MenuItem icon={<RotateCcw />} disabled={checks === 0} onSelect={rule("retry")}>
        Allow another attempt
      </MenuItem>
      {characterId && status !== "won" && (
        <>
          <MenuItem icon={<HandHeart />} onSelect={rule("carry")}>
            Carry across
          </MenuItem>
          <MenuItem icon={<Footprints />} disabled={closed === "left"} onSelect={rule("leave")}>
            Leave behind
          </MenuItem>
        </>
      )}
    </Menu>
  );
}

function ProgressDialog({ track, name }: { track: TrackView; name: string }): ReactNode {
  const give = useGiveAndClose();
  const { characterId } = track;
  const [progress, setProgress] = useState(track.progress ?? 0);
  const [note, setNote] = useState("");
  return (
    <FormDialog
      title={`Set ${name}`}
      action="Set progress"
      onSubmit={() => give({ type: "track.rule", action: "set", characterId, progress, note })}
    >
      <Stepper label="Progress" min={0} max={10_000} value={progress} onChange={setProgress} />
      <TextField
        label="Why"
        placeholder="Optional. It goes in the log."
        maxLength={LIMITS.intent}
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
    </FormDialog>
  );
}
