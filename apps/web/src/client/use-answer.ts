import type { Refusal, Seat } from "@rollward/protocol";
import { useEffect, useState } from "react";
import { api } from "./api";

/** What a GET answers, or undefined until it has. With no path it asks nothing. */
export function useAnswer<Answer>(
  path: string | undefined,
  seat?: Seat,
): Answer | Refusal | undefined {
  const [got, setGot] = useState<{ path: string; answer: Answer | Refusal }>();
  useEffect(() => {
    if (!path) return;
    const asking = new AbortController();
    void api<Answer>(path, { seat, signal: asking.signal }).then((answer) => {
      if (!asking.signal.aborted) setGot({ path, answer });
    });
    return () => asking.abort();
  }, [path, seat]);
  return got?.path === path ? got?.answer : undefined;
}
