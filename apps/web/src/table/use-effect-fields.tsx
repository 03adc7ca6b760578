import { type ActiveEffect, type Board, LIMITS } from "@rollward/protocol";
import type { Effect } from "@rollward/rules";
import { type ReactNode, useState } from "react";
import { Chip } from "../ui/chip";
import { Segmented } from "../ui/choice";
import { Select, TextField } from "../ui/field";
import { Row } from "../ui/layout";
import { Stepper } from "../ui/stepper";

type Wish = Pick<ActiveEffect, "effect" | "lasts">;

export const GUIDANCE: Effect = { label: "Guidance", die: 4 };
export const HINDRANCE: Effect = { label: "Disadvantage", edge: "disadvantage" };

const USUAL: Wish[] = [
  { effect: GUIDANCE, lasts: "check" },
  { effect: { label: "Advantage", edge: "advantage" }, lasts: "check" },
  { effect: HINDRANCE, lasts: "check" },
  { effect: { label: "Enhance Ability", edge: "advantage" }, lasts: "stage" },
  { effect: { label: "Pass without Trace", bonus: 10 }, lasts: "stage" },
];

const GIFTS: Record<string, Omit<Effect, "label">> = {
  Advantage: { edge: "advantage" },
  Disadvantage: { edge: "disadvantage" },
  "A flat bonus": { bonus: 1 },
  ...Object.fromEntries(([4, 6, 8, 10, 12] as const).map((die) => [`A d${die}`, { die }])),
};

interface EffectForm {
  fields: ReactNode;
  /** Absent while the effect has no name, or would do nothing. */
  wish?: Wish & { targetId?: string };
}

/** Something to add before the roll (C8). With no `target`, it is for whoever rolls. */
export function useEffectFields({ characters, challenge }: Board, target = ""): EffectForm {
  const [{ effect, lasts }, setWish] = useState<Wish>({ effect: GUIDANCE, lasts: "check" });
  const [targetId, setTargetId] = useState(target);
  const { label, edge, die, bonus } = effect;
  const setEffect = (changed: Effect): void => setWish({ effect: changed, lasts });
  const gift = Object.entries(GIFTS).find(([, it]) => it.edge === edge && it.die === die)?.[0];

  const fields = (
    <>
      <Row gap={2} wrap role="group" aria-label="Usual effects">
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
        <option value="">{lasts === "stage" ? "Everyone" : "Whoever rolls next"}</option>
        {characters
          .filter(({ id }) => challenge?.order.includes(id))
          .map(({ id, sheet }) => (
            <option key={id} value={id}>
              {sheet.name}
            </option>
          ))}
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
    </>
  );
  const ready = label.trim() !== "" && bonus !== 0;
  return { fields, wish: ready ? { effect, lasts, targetId: targetId || undefined } : undefined };
}
