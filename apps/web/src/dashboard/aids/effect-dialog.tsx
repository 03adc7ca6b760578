import { type ActiveEffect, LIMITS } from "@rollward/protocol";
import { type ReactNode, useState } from "react";
import { Chip } from "../../ui/chip";
import { Segmented } from "../../ui/choice";
import { Select, TextField } from "../../ui/field";
import { Row } from "../../ui/layout";
import { Stepper } from "../../ui/stepper";
import styles from "../checks/checks.module.css";
import { FormDialog, useGiveAndClose } from "../dialogs";
import { playing } from "../party/playing";
import { useDashboard } from "../use-dashboard";
import { DIE_SIDES, type Effect, GUIDANCE, USUAL_EFFECTS } from "./effects";

export function EffectDialog({ target = "" }: { target?: string }): ReactNode {
  const { view } = useDashboard();
  const give = useGiveAndClose();
  const [effect, setEffect] = useState(GUIDANCE);
  const [lasts, setLasts] = useState<ActiveEffect["lasts"]>("check");
  const [targetId, setTargetId] = useState(target);
  const change = (fields: Partial<Effect>): void => setEffect({ ...effect, ...fields });

  return (
    <FormDialog
      title="Add an effect"
      size="wide"
      action="Add the effect"
      onSubmit={() => give({ type: "effect.add", effect, lasts, targetId: targetId || undefined })}
    >
      <Row wrap role="group" aria-label="Usual effects">
        {USUAL_EFFECTS.map((usual) => (
          <Chip
            key={usual.effect.label}
            selected={usual.effect === effect}
            onClick={() => {
              setEffect(usual.effect);
              setLasts(usual.lasts);
            }}
          >
            {usual.effect.label}
          </Chip>
        ))}
      </Row>
      <div className={styles.fields}>
        <TextField
          label="Name"
          required
          maxLength={LIMITS.name}
          value={effect.label}
          onChange={(event) => change({ label: event.target.value })}
        />
        <Select
          label="The d20"
          value={effect.edge ?? ""}
          onChange={(event) =>
            change({ edge: (event.target.value || undefined) as Effect["edge"] })
          }
        >
          <option value="">Unchanged</option>
          <option value="advantage">Advantage</option>
          <option value="disadvantage">Disadvantage</option>
        </Select>
        <Select
          label="Bonus die"
          value={effect.die ?? ""}
          onChange={({ target }) => change({ die: DIE_SIDES.find((n) => `${n}` === target.value) })}
        >
          <option value="">None</option>
          {DIE_SIDES.map((sides) => (
            <option key={sides} value={sides}>
              d{sides}
            </option>
          ))}
        </Select>
        <Stepper
          label="Flat bonus"
          min={-50}
          max={50}
          value={effect.bonus ?? 0}
          onChange={(bonus) => change({ bonus: bonus || undefined })}
        />
      </div>
      <div className={styles.fields}>
        <Select label="For" value={targetId} onChange={(event) => setTargetId(event.target.value)}>
          <option value="">{lasts === "stage" ? "Everyone" : "Whoever rolls next"}</option>
          {playing(view).map(({ id, sheet }) => (
            <option key={id} value={id}>
              {sheet.name}
            </option>
          ))}
        </Select>
        <Segmented
          label="Lasts"
          value={lasts}
          onChange={setLasts}
          options={[
            { value: "check", label: "One check" },
            { value: "stage", label: "The whole stage" },
          ]}
        />
      </div>
    </FormDialog>
  );
}
