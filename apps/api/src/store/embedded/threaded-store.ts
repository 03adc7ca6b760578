import { Worker } from "node:worker_threads";
import type { OpenStore } from "../create-store";
import { StoreUnavailableError } from "../store";
import { type Answer, type Call, reviveError } from "./messages";

interface Thread {
  call(method: string, args: unknown[]): Promise<unknown>;
  stop(): Promise<unknown>;
}

function startThread(): Thread {
  // An error that escapes the thread is left to end the process: the next start recovers the files.
  const worker = new Worker(new URL("./database-thread.js", import.meta.url), { execArgv: [] });
  const waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  const stopped = (): Error => new StoreUnavailableError("The embedded database has stopped.");
  let running = true;
  let nextId = 0;

  worker.on("message", (answer: Answer) => {
    const caller = waiting.get(answer.id);
    waiting.delete(answer.id);
    if ("error" in answer) caller?.reject(reviveError(answer.name, answer.error));
    else caller?.resolve(answer.value);
  });
  worker.on("exit", () => {
    running = false;
    for (const { reject } of waiting.values()) reject(stopped());
  });

  return {
    call: (method, args) =>
      new Promise((resolve, reject) => {
        if (!running) throw stopped();
        const id = nextId++;
        worker.postMessage({ id, method, args } satisfies Call);
        waiting.set(id, { resolve, reject });
      }),
    stop: () => worker.terminate(),
  };
}

/** PGlite computes on the thread that calls it, so it and Prisma get a thread of their own. */
export async function openThreadedStore(dataDir: string): Promise<OpenStore> {
  const { call, stop } = startThread();
  try {
    const names = (await call("open", [dataDir])) as string[];
    const methods = names.map((name) => [name, (...args: unknown[]) => call(name, args)]);
    const store: OpenStore = Object.fromEntries(methods);
    return { ...store, close: () => store.close().finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}
