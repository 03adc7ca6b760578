// Preloaded into a server. Each message is answered with the longest stall since the last, in ms.
import { monitorEventLoopDelay } from "node:perf_hooks";

const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
process.on("message", () => {
  process.send(delay.max / 1e6);
  delay.reset();
});
process.channel.unref();
