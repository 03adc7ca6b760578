import { type Challenge, challengeSchema, LIMITS, type Stage } from "@rollward/protocol";
import {
  ABILITIES,
  ABILITY_NAMES,
  type Ability,
  type Aptitude,
  findAptitude,
  idFromName,
} from "@rollward/rules";
import { Plus, X } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { Button, IconButton } from "../../ui/button";
import { Segmented } from "../../ui/choice";
import { Select, TextField } from "../../ui/field";
import { Row, Stack } from "../../ui/layout";
import { Hint } from "../../ui/text";
import { Fold, setOr } from "./fields";

function idsIn(stage: Stage): string[] {
  const tool = (stage.kind === "extended" && stage.tool) || [];
  return [stage.skills ?? [], tool, Object.keys(stage.narration ?? {})].flat();
}

/** Copies in the table's own skills that the stages use, so that it plays at any other table. */
export function selfContained(challenge: Challenge, table: readonly Aptitude[]): Challenge {
  const { custom = [], stages } = challenge;
  const used = new Set(stages.flatMap(idsIn));
  const borrowed = table.filter(({ id }) => used.has(id) && !findAptitude(id, custom));
  return borrowed.length > 0 ? { ...challenge, custom: [...custom, ...borrowed] } : challenge;
}

interface CustomSkillsProps {
  challenge: Challenge;
  onChange: (custom: Aptitude[] | undefined) => void;
}

export function CustomSkills({ challenge, onChange }: CustomSkillsProps): ReactNode {
  const { custom = [], stages } = challenge;
  const [draft, setDraft] = useState<Omit<Aptitude, "id">>({
    name: "",
    kind: "skill",
    ability: "int",
  });
  const [error, setError] = useState<string>();

  function add(event: FormEvent): void {
    event.preventDefault();
    const id = idFromName(draft.name);
    const twin = findAptitude(id, custom);
    const added = challengeSchema.shape.custom.safeParse([...custom, { ...draft, id }]);
    if (id === "") setError("Give it a name with a letter in it.");
    else if (twin) setError(`There is already a ${twin.kind} called ${twin.name}.`);
    else if (added.error) setError(added.error.issues[0]?.message);
    else {
      onChange(added.data);
      setDraft({ ...draft, name: "" });
      setError(undefined);
    }
  }

  function remove({ id, name }: Aptitude): void {
    const user = stages.findIndex((stage) => idsIn(stage).includes(id));
    const rest = custom.filter((it) => it.id !== id);
    setError(user < 0 ? undefined : `Take ${name} out of stage ${user + 1} first.`);
    if (user < 0) onChange(rest.length > 0 ? rest : undefined);
  }

  return (
    <Fold title="Custom skills" note={setOr(custom, "And tools")}>
      {custom.map((aptitude) => (
        <Row key={aptitude.id} justify="space-between">
          <div>
            <bdi>{aptitude.name}</bdi>
            <Hint>{`${ABILITY_NAMES[aptitude.ability]} ${aptitude.kind}`}</Hint>
          </div>
          <IconButton
            label={`Remove ${aptitude.name}`}
            icon={<X />}
            onClick={() => remove(aptitude)}
          />
        </Row>
      ))}
      <Stack as="form" gap={2} onSubmit={add}>
        <TextField
          label="Name"
          placeholder="Seamanship"
          maxLength={LIMITS.name}
          error={error}
          value={draft.name}
          onChange={({ target }) => setDraft({ ...draft, name: target.value })}
        />
        <Segmented
          label="Skill or tool"
          hideLabel
          value={draft.kind}
          onChange={(kind) => setDraft({ ...draft, kind })}
          options={[
            { value: "skill", label: "Skill" },
            { value: "tool", label: "Tool" },
          ]}
        />
        <Select
          label="Ability"
          value={draft.ability}
          onChange={({ target }) => setDraft({ ...draft, ability: target.value as Ability })}
        >
          {ABILITIES.map((ability) => (
            <option key={ability} value={ability}>
              {ABILITY_NAMES[ability]}
            </option>
          ))}
        </Select>
        <Button type="submit" icon={<Plus />} disabled={custom.length >= LIMITS.custom}>
          Add it
        </Button>
      </Stack>
    </Fold>
  );
}
