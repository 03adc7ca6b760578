import { shareFor } from "../http/share";
import { WEB_ROOT } from "../package-files";
import { createServer } from "../server";
import type { Settings } from "../settings";
import { ExplainedError } from "../store/explained-error";
import { openStore } from "../store/open-store";
import { banner } from "./banner";
import { tuneHeap } from "./heap";

const DRAIN_LIMIT_MS = 15_000;

function explainListening(error: NodeJS.ErrnoException, { host, port }: Settings): Error {
  if (error.syscall !== "listen" && error.syscall !== "getaddrinfo") return error;
  const problems: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use: stop what is using it, or choose another with PORT or --port.`,
    EACCES: `This user may not listen on port ${port}: choose one above 1023 with PORT or --port.`,
  };
  return new ExplainedError(
    problems[error.code ?? ""] ??
      `HOST (--host) must be an address of this computer, and ${host} is not.`,
  );
}

function askedToStop(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, resolve);
    // npm passes a signal to its shell, and some shells die without passing it on.
    const { ppid } = process;
    if (process.env.npm_lifecycle_event === "start") {
      setInterval(() => process.ppid !== ppid && resolve(undefined), 200).unref();
    }
  });
}

export async function serve(settings: Settings): Promise<void> {
  tuneHeap();
  const stopping = askedToStop();
  const store = await openStore(settings);
  try {
    const server = await createServer({ store, settings, webRoot: WEB_ROOT });
    const port = await server.listen().catch((error) => {
      throw explainListening(error, settings);
    });
    console.log(banner({ ...settings, port }, shareFor({ ...settings, port })));
    await stopping;
    // Whatever was acknowledged is committed, so giving up on a stuck drain loses nothing.
    setTimeout(() => process.exit(1), DRAIN_LIMIT_MS).unref();
    await server.close();
  } finally {
    await store.close();
  }
}
