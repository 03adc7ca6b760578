import { signed, type Terms } from "@rollward/rules";
import type { ReactNode } from "react";
import { EdgeBadges } from "../table/edge-badges";
import styles from "./move.module.css";

interface StakesProps {
  name?: string;
  terms: Partial<Terms>;
}

/** What the player is about to commit to, right above the button that does it. */
export function Stakes({ name, terms }: StakesProps): ReactNode {
  const { modifier, mode, penalties = [], effects = [] } = terms;
  const hampered = penalties.length > 0 || effects.some(({ edge }) => edge === "disadvantage");
  return (
    <div className={styles.stakes}>
      {name && (
        <b>
          {name} {modifier !== undefined && signed(modifier)}{" "}
        </b>
      )}
      <EdgeBadges {...terms} />
      {hampered && mode === "normal" && <span>They cancel out: one d20.</span>}
    </div>
  );
}
