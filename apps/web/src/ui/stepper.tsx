"use client";

import { Minus, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "./button";
import { Field, type FieldProps } from "./field";
import styles from "./field.module.css";

interface StepperProps extends FieldProps {
  value: number;
  onChange: (value: number) => void;
  min?: number;
  max?: number;
  step?: number;
  disabled?: boolean;
}

/** A whole number, typed or nudged. `onChange` only ever hears one that is in range. */
export function Stepper({
  value,
  onChange,
  min = -999,
  max = 999_999,
  step = 1,
  ...field
}: StepperProps): ReactNode {
  // "-" and "1" must be allowed on the way to "-2" and "15".
  const [typed, setTyped] = useState<string>();
  const clamp = (wanted: number): number => Math.min(max, Math.max(min, Math.round(wanted)));

  function type({ value: text, valueAsNumber }: HTMLInputElement): void {
    setTyped(text);
    if (clamp(valueAsNumber) === valueAsNumber) onChange(valueAsNumber);
  }

  function settle(): void {
    if (typed && clamp(Number(typed)) !== value) onChange(clamp(Number(typed)));
    setTyped(undefined);
  }

  return (
    <Field of={field}>
      {(control) => (
        <div className={styles.stepper}>
          <IconButton
            label={`Lower ${field.label}`}
            icon={<Minus />}
            tabIndex={-1}
            disabled={field.disabled || value <= min}
            onClick={() => onChange(clamp(value - step))}
          />
          <input
            {...control}
            type="number"
            inputMode={min < 0 ? undefined : "numeric"}
            min={min}
            max={max}
            value={typed ?? value}
            onChange={(event) => type(event.target)}
            onFocus={(event) => event.target.select()}
            onBlur={settle}
          />
          <IconButton
            label={`Raise ${field.label}`}
            icon={<Plus />}
            tabIndex={-1}
            disabled={field.disabled || value >= max}
            onClick={() => onChange(clamp(value + step))}
          />
        </div>
      )}
    </Field>
  );
}
