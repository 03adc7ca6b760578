import { chase } from "./chase";
import { climb } from "./climb";
import { breakout } from "./escape";
import { heist } from "./heist";
import { interrogation } from "./interrogation";
import { investigation } from "./investigation";
import { negotiation } from "./negotiation";
import type { ShippedChallenge } from "./parts";
import { rescue } from "./rescue";
import { ritual } from "./ritual";
import { storm } from "./storm";
import { trap } from "./trap";
import { trek } from "./trek";

export const SHIPPED: readonly [ShippedChallenge, ...ShippedChallenge[]] = [
  chase,
  rescue,
  climb,
  heist,
  negotiation,
  interrogation,
  trap,
  ritual,
  storm,
  trek,
  investigation,
  breakout,
];
