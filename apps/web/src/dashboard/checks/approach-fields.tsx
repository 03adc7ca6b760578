import { type Approach, type Aptitude, knownAptitudes } from "@rollward/rules";
import type { ReactNode } from "react";
import { AbilitySelect } from "../../character/ability-select";
import { Select } from "../../ui/field";
import styles from "./checks.module.css";

interface ApproachFieldsProps {
  value: Partial<Approach>;
  custom: readonly Aptitude[];
  onChange: (approach: Partial<Approach>) => void;
}

/** C1: any skill, with any tool, on any ability. */
export function ApproachFields({
  value: { skill, tool, ability },
  custom,
  onChange,
}: ApproachFieldsProps): ReactNode {
  const options = (kind: Aptitude["kind"]): ReactNode => (
    <>
      <option value="">None</option>
      {knownAptitudes(kind, custom).map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </>
  );
  return (
    <div className={styles.fields}>
      <Select
        label="Skill"
        value={skill ?? ""}
        onChange={({ target }) =>
          onChange({ skill: target.value || undefined, tool, ability: undefined })
        }
      >
        {options("skill")}
      </Select>
      <Select
        label="Tool"
        value={tool ?? ""}
        onChange={({ target }) => onChange({ skill, tool: target.value || undefined, ability })}
      >
        {options("tool")}
      </Select>
      <AbilitySelect
        usual="The usual one"
        value={ability}
        onChange={(to) => onChange({ skill, tool, ability: to })}
      />
    </div>
  );
}
