import { LIMITS } from "@rollward/protocol";
import {
  ABILITIES,
  ABILITY_NAMES,
  type Ability,
  type Aptitude,
  findAptitude,
  idFromName,
} from "@rollward/rules";
import { hasRoomFor, withAptitude, withProficiency } from "@rollward/sheets/edit";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/button";
import { Segmented } from "../ui/choice";
import { Select, TextField } from "../ui/field";
import { Stack } from "../ui/layout";
import { toast } from "../ui/toast";
import type { SheetProps } from "./aptitude-row";

const KINDS = [
  { value: "skill", label: "Skill" },
  { value: "tool", label: "Tool" },
] as const;

/** Adds a skill or tool of the player's own, or gives one on the sheet another ability. */
export function OwnAptitude({ character, onChange }: SheetProps): ReactNode {
  const [name, setName] = useState("");
  const [kind, setKind] = useState<Aptitude["kind"]>("skill");
  const [ability, setAbility] = useState<Ability>("int");
  const [error, setError] = useState<string>();

  function add(): void {
    const id = idFromName(name);
    const known = findAptitude(id, character.custom);
    const aptitude = { id, kind, name: name.trim(), ...known, ability };
    const fits = hasRoomFor(character, aptitude);
    setError(fits ? undefined : "That cannot be added. Try another name.");
    if (!fits) return;
    const sheet = withAptitude(character, aptitude);
    onChange(known ? sheet : withProficiency(sheet, aptitude, "proficient"));
    toast(`${aptitude.name} uses ${ABILITY_NAMES[ability]}.`, "good");
    setName("");
  }

  return (
    <Stack gap={3}>
      <TextField
        label="Skill or tool"
        hint="Name a standard one to change the ability it uses."
        maxLength={LIMITS.name}
        value={name}
        error={error}
        onChange={(event) => setName(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          add();
        }}
      />
      <Segmented label="Kind" hideLabel value={kind} options={KINDS} onChange={setKind} />
      <Select
        label="Ability"
        value={ability}
        onChange={(event) => setAbility(event.target.value as Ability)}
      >
        {ABILITIES.map((it) => (
          <option key={it} value={it}>
            {ABILITY_NAMES[it]}
          </option>
        ))}
      </Select>
      <Button onClick={add}>Add to the sheet</Button>
    </Stack>
  );
}
