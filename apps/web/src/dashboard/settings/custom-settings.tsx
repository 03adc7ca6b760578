import { LIMITS } from "@rollward/protocol";
import { ABILITIES, ABILITY_NAMES, type Ability, type Aptitude, idFromName } from "@rollward/rules";
import { Plus, Trash2 } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { Button, IconButton } from "../../ui/button";
import { Segmented } from "../../ui/choice";
import { Select, TextField } from "../../ui/field";
import { Row, Stack } from "../../ui/layout";
import { Hint } from "../../ui/text";
import { useDashboard } from "../use-dashboard";
import { Setting } from "./setting";

export function CustomSettings(): ReactNode {
  const { view, give } = useDashboard();
  const { custom } = view.settings;
  const [name, setName] = useState("");
  const [kind, setKind] = useState<Aptitude["kind"]>("skill");
  const [ability, setAbility] = useState<Ability>("int");
  const without = (id: string): Aptitude[] => custom.filter((aptitude) => aptitude.id !== id);
  const id = idFromName(name);

  async function add(event: FormEvent): Promise<void> {
    event.preventDefault();
    const added = [...without(id), { id, kind, name, ability }];
    if (await give({ type: "room.configure", custom: added })) setName("");
  }

  return (
    <Setting
      title="Your own skills and tools"
      about="They join the usual ones on every sheet and phone at this table."
    >
      <Stack as="ul" gap={1}>
        {custom.map((aptitude) => (
          <Row as="li" key={aptitude.id} justify="space-between">
            <span>
              <bdi>{aptitude.name}</bdi>{" "}
              <Hint as="span">
                {ABILITY_NAMES[aptitude.ability]} {aptitude.kind}
              </Hint>
            </span>
            <IconButton
              label={`Remove ${aptitude.name}`}
              icon={<Trash2 />}
              onClick={() => give({ type: "room.configure", custom: without(aptitude.id) })}
            />
          </Row>
        ))}
      </Stack>
      <Row as="form" wrap align="end" onSubmit={add}>
        <TextField
          label="Name"
          placeholder="Sailing"
          maxLength={LIMITS.name}
          value={name}
          error={name.trim() && !id ? "A name needs a letter or a digit." : undefined}
          onChange={(event) => setName(event.target.value)}
        />
        <Segmented
          label="Kind"
          value={kind}
          onChange={setKind}
          options={[
            { value: "skill", label: "Skill" },
            { value: "tool", label: "Tool" },
          ]}
        />
        <Select
          label="Usual ability"
          value={ability}
          onChange={(event) => setAbility(event.target.value as Ability)}
        >
          {ABILITIES.map((option) => (
            <option key={option} value={option}>
              {ABILITY_NAMES[option]}
            </option>
          ))}
        </Select>
        <Button type="submit" icon={<Plus />} disabled={!id}>
          Add
        </Button>
      </Row>
    </Setting>
  );
}
