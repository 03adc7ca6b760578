import { Worker } from "node:worker_threads";
import type { OpenStore } from "../create-store";
import { StoreUnavailableError } from "../store";
import { type Answer, type Call, reviveError } from "./messages";

interface Thread {
  /** The names of the store's methods. */
  methods: string[];
  call(method: string, args: unknown[]): Promise<unknown>;
  stop(): Promise<unknown>;
}

const stopped = (cause?: unknown): Error =>
  new StoreUnavailableError("The embedded database has stopped. Is the disk full?", { cause });

async function openThread(dataDir: string, onExit: () => void): Promise<Thread> {
  const worker = new Worker(new URL("./database-thread.js", import.meta.url), { execArgv: [] });
  const waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  let nextId = 0;
  let failure: unknown;

  worker.on("message", (answer: Answer) => {
    const caller = waiting.get(answer.id);
    waiting.delete(answer.id);
    if ("error" in answer) caller?.reject(reviveError(answer.name, answer.error));
    else caller?.resolve(answer.value);
  });
  worker.on("error", (error) => {
    failure = error;
  });
  worker.on("exit", () => {
    onExit();
    for (const { reject } of waiting.values()) reject(stopped(failure));
  });

  const call: Thread["call"] = (method, args) =>
    new Promise((resolve, reject) => {
      const id = nextId++;
      worker.postMessage({ id, method, args } satisfies Call);
      waiting.set(id, { resolve, reject });
    });
  const stop = (): Promise<number> => worker.terminate();

  try {
    return { methods: (await call("open", [dataDir])) as string[], call, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/**
 * PGlite computes on the thread that calls it, so it and Prisma get a thread of their own. If that
 * thread dies, the next call starts another.
 */
export async function openThreadedStore(dataDir: string): Promise<OpenStore> {
  let current: Promise<Thread> | undefined;
  let closed = false;

  function running(): Promise<Thread> {
    current ??= openThread(dataDir, () => {
      current = undefined;
    });
    return current;
  }

  async function call(method: string, args: unknown[]): Promise<unknown> {
    if (closed) throw stopped();
    const thread = await running().catch((error) => Promise.reject(stopped(error)));
    return thread.call(method, args);
  }

  async function close(): Promise<void> {
    closed = true;
    const thread = await current?.catch(() => undefined);
    await thread?.call("close", []).finally(thread.stop);
  }

  const { methods } = await running();
  const proxies = methods.map((name) => [name, (...args: unknown[]) => call(name, args)]);
  return { ...Object.fromEntries(proxies), close };
}
