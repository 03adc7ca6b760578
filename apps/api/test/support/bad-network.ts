import { once } from "node:events";
import { onTestFinished } from "vitest";
import { WebSocket, WebSocketServer } from "ws";

const CHANCES = { cut: 0.01, drop: 0.04, duplicate: 0.1, delay: 0.2 };
const LONGEST_DELAY_MS = 30;

/** Socket.io's events and acknowledgements, as opposed to its handshake and its pings. */
const MESSAGE = /^4[23]/;

/** Stands between clients and a server, and loses, repeats and reorders what they say. */
export async function badNetwork(target, random) {
  const faults = { cut: 0, drop: 0, duplicate: 0, delay: 0 };
  let stormy = true;
  const strikes = (fault) => stormy && random() < CHANCES[fault] && ++faults[fault] > 0;

  function carry(from, to) {
    const deliver = (text) => {
      const send = () => to.readyState === WebSocket.OPEN && to.send(text);
      if (strikes("delay")) setTimeout(send, random() * LONGEST_DELAY_MS);
      else send();
    };
    from.on("error", () => {}).on("close", () => to.terminate());
    from.on("message", (data) => {
      const text = data.toString();
      if (!MESSAGE.test(text)) return to.send(text, () => {});
      if (strikes("cut")) return from.terminate();
      if (strikes("drop")) return;
      deliver(text);
      if (strikes("duplicate")) deliver(text);
    });
  }

  const proxy = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  proxy.on("connection", (client, request) => {
    const server = new WebSocket(target + request.url);
    carry(client, server);
    carry(server, client);
  });
  await once(proxy, "listening");
  onTestFinished(() => {
    for (const client of proxy.clients) client.terminate();
    proxy.close();
  });
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    faults,
    calm() {
      stormy = false;
    },
  };
}
