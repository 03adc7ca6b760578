import {
  type Dispatch,
  type SetStateAction,
  useCallback,
  useEffect,
  useRef,
  useState,
} from "react";
import { recall, remember, watchStored } from "./storage";

export interface Draft<Value> {
  value: Value;
  set: Dispatch<SetStateAction<Value>>;
  /** The draft differs from its initial value. */
  kept: boolean;
  discard: () => void;
  /** Call it as the value is sent. It returns a `discard` that keeps anything entered since. */
  sending: () => () => void;
}

/** By key: how to show a value in each mounted copy of a draft. A tab does not hear its own storage. */
const mounted = new Map<string, Set<(value: unknown) => void>>();

/**
 * What someone has entered, kept through a closed dialog and a reload until it is discarded. Every
 * tab shows the same draft, so none overwrites words that it has not shown. It is stored as it is
 * set, so a change made just after the component has gone still counts. `key` must not change
 * while it is mounted.
 */
export function useDraft<Value>(key: string, initial: Value): Draft<Value> {
  const [blank] = useState(initial);
  const [stored, setStored] = useState(() => recall<Value>(key));
  const latest = useRef(stored);
  const show = useCallback((value: unknown) => {
    latest.current = value as Value | undefined;
    setStored(latest.current);
  }, []);
  useEffect(() => {
    mounted.set(key, (mounted.get(key) ?? new Set()).add(show));
    const stop = watchStored(key, () => show(recall(key)));
    return () => {
      mounted.get(key)?.delete(show);
      stop();
    };
  }, [key, show]);

  const store = useCallback(
    (value: Value | undefined) => {
      for (const showCopy of new Set([show, ...(mounted.get(key) ?? [])])) showCopy(value);
      remember(key, value);
    },
    [key, show],
  );
  // Once its dialog has closed, the draft may be changed in the next one.
  const current = useCallback(
    () => (mounted.get(key)?.has(show) ? latest.current : recall<Value>(key)),
    [key, show],
  );
  const set = useCallback(
    (change: SetStateAction<Value>) =>
      store(change instanceof Function ? change(current() ?? blank) : change),
    [store, current, blank],
  );
  return {
    value: stored ?? blank,
    set,
    kept: stored !== undefined && JSON.stringify(stored) !== JSON.stringify(blank),
    discard: () => store(undefined),
    sending() {
      const sent = JSON.stringify(current());
      return () => {
        if (JSON.stringify(current()) === sent) store(undefined);
      };
    },
  };
}

/** State that survives a reload, and is the same in every tab. */
export function useStored<Value>(
  key: string,
  initial: Value,
): [Value, Dispatch<SetStateAction<Value>>] {
  const { value, set } = useDraft(key, initial);
  return [value, set];
}

export type Discardable = Pick<Draft<unknown>, "kept" | "discard" | "sending">;

/** The drafts of one dialog, as one. */
export function allDrafts(...drafts: Discardable[]): Discardable {
  return {
    kept: drafts.some(({ kept }) => kept),
    discard() {
      for (const draft of drafts) draft.discard();
    },
    sending() {
      const discards = drafts.map((draft) => draft.sending());
      return () => {
        for (const discard of discards) discard();
      };
    },
  };
}
