import { Client, LobbyClient } from "boardgame.io/client";
import { SocketIO } from "boardgame.io/multiplayer";
import { skillTest } from "../peers/boardgame-game";
import { type Contender, Everyone } from "../support/driver";
import { startPeer } from "../support/peer";
import { declaration, PLAYERS, SOCKETS } from "../support/workload";

export const boardgameIo: Contender = {
  name: "boardgame.io",
  start: (launch) => startPeer("boardgame", launch),
  countChecks: `SELECT sum((state -> 'G' ->> 'checks')::int) FROM "Games"`,

  async openTable({ url: server }) {
    const { matchID } = await new LobbyClient({ server }).createMatch("skill-test", {
      numPlayers: SOCKETS,
    });
    const socketOpts = { transports: ["websocket"], forceNew: true };
    const multiplayer = SocketIO({ server, socketOpts });
    const everyone = new Everyone();
    const clients = Array.from({ length: SOCKETS }, (_, seat) => {
      const client = Client({
        game: skillTest,
        multiplayer,
        matchID,
        playerID: `${seat}`,
        debug: false,
      });
      let checks: number | undefined;
      client.subscribe((state) => {
        if (!state || state.G.checks === checks) return;
        checks = state.G.checks;
        everyone.heard();
      });
      return client;
    });
    await everyone.hears(() => {
      for (const client of clients) client.start();
    });
    let nth = 0;
    return {
      check: () => everyone.hears(() => clients[nth % PLAYERS]?.moves.check?.(declaration(nth++))),
      close() {
        for (const client of clients) client.stop();
      },
    };
  },
};
