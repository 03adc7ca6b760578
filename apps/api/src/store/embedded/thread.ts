import { parentPort } from "node:worker_threads";
import { createStore } from "../create-store";
import type { Method } from "../errors";
import type { Answer, Call } from "./messages";
import { openPglite } from "./pglite";

const methods: Record<string, Method> = {
  async open(dataDir) {
    const store = await createStore(await openPglite(String(dataDir)));
    Object.assign(methods, store);
    return Object.keys(store);
  },
};

async function answer({ id, method, args }: Call): Promise<Answer> {
  try {
    return { id, value: await methods[method]?.(...args) };
  } catch (thrown) {
    const { name, message, cause } = thrown as Error;
    return { id, name, error: new Error(message, { cause: cause && String(cause) }) };
  }
}

parentPort?.on("message", async (call: Call) => parentPort?.postMessage(await answer(call)));
