import { randomUUID } from "node:crypto";
import { type Contender, Everyone } from "../support/driver";
import { LeanSocket } from "../support/lean-socket";
import { startPeer } from "../support/peer";
import { declaration, PLAYERS, SOCKETS } from "../support/workload";

/** The floor: no rules and no database. */
export const socketIo: Contender = {
  name: "bare Socket.io",
  start: (launch) => startPeer("socket-io", launch),

  async openTable({ url }) {
    const room = randomUUID();
    const everyone = new Everyone();
    const connect = (): LeanSocket => new LeanSocket(url, { room }, { event: everyone.heard });
    const sockets: LeanSocket[] = [];
    await everyone.hears(() => sockets.push(...Array.from({ length: SOCKETS }, connect)));
    let nth = 0;
    return {
      check: () => everyone.hears(() => sockets[nth % PLAYERS]?.emit("check", declaration(nth++))),
      close() {
        for (const socket of sockets) socket.close();
      },
    };
  },
};
