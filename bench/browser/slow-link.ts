import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { LAN_HOST } from "../../e2e/support/browser";

const ROUND_TRIP_MS = 150;
const BYTES_PER_MS = { down: 1_600 / 8, up: 750 / 8 };
const PACKET_BYTES = 1_460;

export interface SlowLink {
  url: string;
  /** Every open connection goes silent without closing, as a sleeping phone's do. */
  strand(): void;
  close(): void;
}

/**
 * A relay to a server on loopback. Unlike the browser's own throttle, it charges a round trip for
 * each new connection and treats a WebSocket like any other.
 */
export async function openSlowLink(serverUrl: string): Promise<SlowLink> {
  const [down, up] = [lane(BYTES_PER_MS.down), lane(BYTES_PER_MS.up)];
  const sockets: Socket[] = [];
  const relay = createServer({ noDelay: true }, (phone) => {
    const port = Number(new URL(serverUrl).port);
    const server = connect({ host: "127.0.0.1", port, noDelay: true });
    sockets.push(phone, server);
    setTimeout(() => up(phone, server), ROUND_TRIP_MS);
    down(server, phone);
    for (const socket of [phone, server]) socket.on("error", () => socket.destroy());
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://${LAN_HOST}:${(relay.address() as AddressInfo).port}`,
    strand() {
      for (const socket of sockets) socket.removeAllListeners("data").removeAllListeners("close");
    },
    close() {
      for (const socket of sockets) socket.destroy();
      relay.close();
    },
  };
}

/** One direction of the link. Connections take turns on it, a packet each. */
function lane(bytesPerMs: number): (from: Socket, to: Socket) => void {
  let freeAt = 0;

  return (from, to) => {
    let sent = Promise.resolve();
    let arrived = Promise.resolve();

    function carry(bytes: number, deliver: () => void): void {
      sent = sent.then(() => {
        const startsAt = Math.max(freeAt, performance.now());
        freeAt = startsAt + bytes / bytesPerMs;
        arrived = Promise.all([arrived, until(freeAt + ROUND_TRIP_MS / 2)]).then(deliver);
        return until(startsAt);
      });
    }

    from.on("data", (data: Buffer) => {
      for (let at = 0; at < data.length; at += PACKET_BYTES) {
        const packet = data.subarray(at, at + PACKET_BYTES);
        carry(packet.length, () => to.write(packet));
      }
    });
    from.on("close", () => carry(0, () => to.end()));
  };
}

function until(time: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, Math.max(0, time - performance.now())));
}
