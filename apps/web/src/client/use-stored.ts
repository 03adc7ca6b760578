import { type Dispatch, type SetStateAction, useCallback, useRef, useState } from "react";
import { recall, remember } from "./storage";

/**
 * State that survives a reload. It is stored as it is set, so a change made just after the
 * component has gone still counts. `key` must not change while it is mounted.
 */
export function useStored<Value>(
  key: string,
  initial: Value,
): [Value, Dispatch<SetStateAction<Value>>] {
  const [value, setValue] = useState(() => recall<Value>(key) ?? initial);
  const latest = useRef(value);
  const store = useCallback(
    (change: SetStateAction<Value>) => {
      latest.current = change instanceof Function ? change(latest.current) : change;
      remember(key, latest.current);
      setValue(latest.current);
    },
    [key],
  );
  return [value, store];
}
