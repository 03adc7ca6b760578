import { type CommandOf, LIMITS } from "@rollward/protocol";
import { type ReactNode, useState } from "react";
import { Chip } from "../../ui/chip";
import { Segmented } from "../../ui/choice";
import { Select, TextField } from "../../ui/field";
import { Row } from "../../ui/layout";
import { Stepper } from "../../ui/stepper";
import type { SheetProps } from "../sheet-host";
import { usePlayer } from "../use-player";
import { OrderSheet } from "./order-sheet";

type Wish = Pick<CommandOf<"effect.add">, "effect" | "lasts">;

const GUIDANCE: Wish = { effect: { label: "Guidance", die: 4 }, lasts: "check" };
const USUAL: Wish[] = [
  GUIDANCE,
  { effect: { label: "Enhance Ability", edge: "advantage" }, lasts: "stage" },
  { effect: { label: "Pass without Trace", bonus: 10 }, lasts: "stage" },
];

const GIFTS: Record<string, Omit<Wish["effect"], "label">> = {
  Advantage: { edge: "advantage" },
  Disadvantage: { edge: "disadvantage" },
  "A flat bonus": { bonus: 1 },
  ...Object.fromEntries(([4, 6, 8, 10, 12] as const).map((die) => [`A d${die}`, { die }])),
};

/** C8. */
export function EffectSheet({ onClose }: SheetProps): ReactNode {
  const { view, me } = usePlayer();
  const [{ effect, lasts }, setWish] = useState(GUIDANCE);
  const [targetId, setTargetId] = useState(view.challenge?.next ?? me.id);
  const { label, edge, die, bonus } = effect;
  const setEffect = (changed: Wish["effect"]): void => setWish({ effect: changed, lasts });
  const gift = Object.entries(GIFTS).find(([, it]) => it.edge === edge && it.die === die)?.[0];
  const ready = label.trim() !== "" && bonus !== 0;

  return (
    <OrderSheet
      title="Add a bonus"
      description="From a spell or a feature, before the roll."
      action="Ask the DM"
      order={
        ready ? { type: "effect.add", effect, lasts, targetId: targetId || undefined } : undefined
      }
      onClose={onClose}
    >
      <Row gap={2} wrap>
        {USUAL.map((wish) => (
          <Chip
            key={wish.effect.label}
            selected={wish.effect.label === label}
            onClick={() => setWish(wish)}
          >
            {wish.effect.label}
          </Chip>
        ))}
      </Row>
      <Select label="For" value={targetId} onChange={(event) => setTargetId(event.target.value)}>
        {view.characters
          .filter(({ id }) => view.challenge?.order.includes(id))
          .map(({ id, sheet }) => (
            <option key={id} value={id}>
              {sheet.name}
            </option>
          ))}
        <option value="">{lasts === "stage" ? "Everyone" : "Whoever rolls next"}</option>
      </Select>
      <Segmented
        label="Lasts"
        value={lasts}
        options={[
          { value: "check", label: "One check" },
          { value: "stage", label: "The whole stage" },
        ]}
        onChange={(changed) => setWish({ effect, lasts: changed })}
      />
      <TextField
        label="Name"
        maxLength={LIMITS.name}
        value={label}
        onChange={(event) => setEffect({ ...effect, label: event.target.value })}
      />
      <Select
        label="Gives"
        value={gift}
        onChange={(event) => setEffect({ label, ...GIFTS[event.target.value] })}
      >
        {Object.keys(GIFTS).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
      {bonus !== undefined && (
        <Stepper
          label="Bonus"
          min={-50}
          max={50}
          value={bonus}
          onChange={(changed) => setEffect({ label, bonus: changed })}
        />
      )}
    </OrderSheet>
  );
}
