import { signed } from "@rollward/rules";
import type { ReactNode } from "react";
import styles from "./sheet-editor.module.css";
import { useTyping } from "./use-typing";

interface NumberBoxProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** A number written straight onto the sheet. One that can be negative shows its sign. */
export function NumberBox({ label, value, min, max, onChange }: NumberBoxProps): ReactNode {
  const typing = useTyping(value, onChange, (text) => {
    const plain = text.trim().replace(/[−–]/, "-");
    const number = /^[-+]?\d+$/.test(plain) ? Number(plain) : Number.NaN;
    return number >= min && number <= max
      ? { value: number }
      : { fault: `Use a whole number from ${min} to ${max}.` };
  });

  return (
    <input
      className={styles.number}
      aria-label={label}
      aria-invalid={typing.fault ? true : undefined}
      title={typing.fault}
      // A phone's number pad has no minus sign.
      inputMode={min < 0 ? "text" : "numeric"}
      autoComplete="off"
      value={typing.text ?? (min < 0 ? signed(value) : value)}
      onChange={(event) => typing.type(event.target.value)}
      onFocus={(event) => event.target.select()}
      onBlur={typing.settle}
      onKeyDown={(event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        typing.settle();
      }}
    />
  );
}
