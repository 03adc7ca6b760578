import { type Dispatch, type SetStateAction, useEffect, useState } from "react";
import { recall, remember } from "./storage";

/** State that survives a reload. `key` must not change while the component is mounted. */
export function useStored<Value>(
  key: string,
  initial: Value,
): [Value, Dispatch<SetStateAction<Value>>] {
  const [value, setValue] = useState(() => recall<Value>(key) ?? initial);
  useEffect(() => remember(key, value), [key, value]);
  return [value, setValue];
}
