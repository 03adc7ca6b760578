import type { Game } from "boardgame.io";
import type { Declaration } from "../support/workload";
import { count, type Tally, type ToyCheck, toyCheck } from "./toy-rules";

export const skillTest: Game<Tally & { last?: ToyCheck }> = {
  name: "skill-test",
  setup: () => ({ checks: 0, successes: 0, failures: 0 }),
  disableUndo: true,
  turn: { activePlayers: { all: "" } },
  moves: {
    check: {
      client: false,
      move({ G, playerID, random }, declared: Declaration) {
        G.last = toyCheck(playerID, declared, random.D20());
        count(G, G.last);
      },
    },
  },
};
