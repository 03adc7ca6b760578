import type { ActiveEffect } from "@rollward/protocol";
import { Sparkles, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../ui/button";
import { Stack } from "../../ui/layout";
import { EffectDialog } from "../aids/effect-dialog";
import { describeEffect } from "../aids/effects";
import { DialogButton } from "../buttons";
import { KEY } from "../keys/keys";
import { useDashboard } from "../use-dashboard";
import styles from "./stage.module.css";

/** C8 and X7: the effects and help in force. */
export function EffectList({ effects }: { effects: ActiveEffect[] }): ReactNode {
  const { view, send } = useDashboard();
  return (
    <Stack role="group" aria-label="Effects" gap={1}>
      {effects.map((effect) => (
        <div key={effect.id} className={styles.effect}>
          {describeEffect(effect, view)}
          <IconButton
            label={`End ${effect.effect.label}`}
            icon={<X />}
            onClick={() => send({ type: "effect.remove", effectId: effect.id })}
          />
        </div>
      ))}
      <DialogButton
        variant="ghost"
        size="small"
        icon={<Sparkles />}
        shortcut={KEY.effect}
        dialog={<EffectDialog />}
      >
        Add an effect
      </DialogButton>
    </Stack>
  );
}
