import { useState } from "react";

type Reading<Value> = { value: Value } | { fault: string };

interface Typing {
  /** What has been typed since the field was last settled. */
  text?: string;
  fault?: string;
  type: (text: string) => void;
  settle: () => void;
}

/** A value that follows its field key by key, and goes back while the text is at fault. */
export function useTyping<Value>(
  value: Value,
  onChange: (value: Value) => void,
  read: (text: string) => Reading<Value>,
): Typing {
  const [typing, setTyping] = useState<{ text: string; before: Value; fault?: string }>();
  return {
    text: typing?.text,
    fault: typing?.fault,
    type(text) {
      const reading = read(text);
      const before = typing ? typing.before : value;
      setTyping({ text, before, fault: "fault" in reading ? reading.fault : undefined });
      // Typing 55 passes through 5, which must not be what stays.
      onChange("fault" in reading ? before : reading.value);
    },
    settle: () => setTyping(undefined),
  };
}
