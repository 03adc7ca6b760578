import type { ReactNode } from "react";
import { Disclosure } from "../ui/disclosure";
import styles from "./picker.module.css";

const GUIDE = {
  "No roll": "Failing would be dull, or there is all the time in the world. Just say what happens.",
  "A single check": "One character, one moment: leap the gap, spot the lie. Call a quick check.",
  "A group check":
    "Everyone does the same thing once, and the able cover for the rest: sneak past the camp. Call a quick check for the group; half must pass.",
  "A skill test":
    "A whole scene with many ways through, where each failure makes things worse: a chase, a rescue.",
  "An extended check":
    "One long job, where the question is how long it takes: a lock, a climb, a parley. Give it a deadline.",
};

export function CheckGuide(): ReactNode {
  return (
    <Disclosure summary="Would a single or group check do?">
      <dl className={styles.guide}>
        {Object.entries(GUIDE).map(([name, when]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{when}</dd>
          </div>
        ))}
      </dl>
    </Disclosure>
  );
}
