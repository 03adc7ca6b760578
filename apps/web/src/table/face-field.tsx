import type { ReactNode } from "react";
import { TextField } from "../ui/field";

export function faceIn(text: string | undefined, sides: number): number | undefined {
  const face = Number(text);
  return Number.isInteger(face) && face >= 1 && face <= sides ? face : undefined;
}

interface FaceFieldProps {
  label: string;
  sides: number;
  value: string;
  onChange: (text: string) => void;
}

export function FaceField({ label, sides, value, onChange }: FaceFieldProps): ReactNode {
  return (
    <TextField
      label={label}
      inputMode="numeric"
      autoComplete="off"
      maxLength={2}
      placeholder="Optional"
      value={value}
      error={value && !faceIn(value, sides) ? `Use 1 to ${sides}.` : undefined}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
