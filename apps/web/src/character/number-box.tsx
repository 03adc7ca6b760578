import { signed } from "@rollward/rules";
import { type ReactNode, useState } from "react";
import styles from "./sheet-editor.module.css";

interface NumberBoxProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** A number written straight onto the sheet. One that can be negative shows its sign. */
export function NumberBox({ label, value, min, max, onChange }: NumberBoxProps): ReactNode {
  const [typing, setTyping] = useState<{ text: string; before: number; valid: boolean }>();

  function type(text: string): void {
    const number = /^[-+−–]?\d+$/.test(text.trim())
      ? Number(text.replace(/[−–]/, "-"))
      : Number.NaN;
    const valid = number >= min && number <= max;
    const before = typing?.before ?? value;
    setTyping({ text, before, valid });
    // Typing 55 passes through 5, which must not be what stays.
    onChange(valid ? number : before);
  }

  return (
    <input
      className={styles.number}
      aria-label={label}
      aria-invalid={typing?.valid === false || undefined}
      // A phone's number pad has no minus sign.
      inputMode={min < 0 ? "text" : "numeric"}
      autoComplete="off"
      value={typing?.text ?? (min < 0 ? signed(value) : value)}
      onChange={(event) => type(event.target.value)}
      onFocus={(event) => event.target.select()}
      onBlur={() => setTyping(undefined)}
      onKeyDown={(event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        setTyping(undefined);
      }}
    />
  );
}
