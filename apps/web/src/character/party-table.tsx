import type { Board, Member } from "@rollward/protocol";
import { type Aptitude, findAptitude, knownAptitudes, modifier, signed } from "@rollward/rules";
import { proficiencyIn, toolsOf } from "@rollward/sheets/edit";
import { Pencil, Users } from "lucide-react";
import type { ReactNode } from "react";
import { Avatar } from "../table/avatar";
import { EmptyState } from "../ui/card";
import { Hint, VisuallyHidden } from "../ui/text";
import { FEATURE_WORDS } from "./features";
import styles from "./party-table.module.css";
import { PROFICIENCY_WORDS, ProficiencyMark } from "./proficiency-mark";

interface PartyTableProps {
  board: Pick<Board, "characters" | "settings">;
  onEdit: (member: Member) => void;
}

/** The party's skills side by side, as the table's rules would roll them now. */
export function PartyTable({ board, onEdit }: PartyTableProps): ReactNode {
  const { characters: party, settings } = board;
  if (party.length === 0) {
    return (
      <EmptyState icon={<Users />} title="Nobody has sat down yet">
        Share the link, and each character's skills appear here.
      </EmptyState>
    );
  }
  const known = [...settings.custom, ...party.flatMap(({ sheet }) => sheet.custom ?? [])];
  const tools = new Set(party.flatMap(({ sheet }) => toolsOf(sheet, known)));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard
    <section className={styles.scroller} aria-label="The party's skills" tabIndex={0}>
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col">Skill or tool</th>
            {party.map((member) => (
              <th key={member.id} scope="col">
                <button
                  type="button"
                  className={styles.member}
                  aria-label={`Edit ${member.sheet.name}, level ${member.sheet.level}`}
                  onClick={() => onEdit(member)}
                >
                  <Avatar id={member.id} name={member.sheet.name} />
                  <bdi>{member.sheet.name}</bdi>
                  <Hint as="span">
                    Level {member.sheet.level} <Pencil />
                  </Hint>
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...knownAptitudes("skill", known), ...tools].map((aptitude) => (
            <Comparison key={aptitude.id} aptitude={aptitude} board={board} />
          ))}
          <tr>
            <th scope="row">Features</th>
            {party.map(({ id, sheet }) => (
              <td key={id} className={styles.features}>
                {sheet.features.map((feature) => (
                  <div key={feature}>{FEATURE_WORDS[feature].label}</div>
                ))}
                {sheet.exhaustion > 0 && <div>Exhaustion {sheet.exhaustion}</div>}
              </td>
            ))}
          </tr>
        </tbody>
      </table>
      <Hint className={styles.legend}>
        {(["proficient", "expertise", "half"] as const).map((proficiency) => (
          <span key={proficiency}>
            <ProficiencyMark proficiency={proficiency} /> {PROFICIENCY_WORDS[proficiency]}
          </span>
        ))}
        <span className={styles.best}>Best in the party</span>
      </Hint>
    </section>
  );
}

function Comparison({
  aptitude,
  board,
}: Pick<PartyTableProps, "board"> & { aptitude: Aptitude }): ReactNode {
  const { characters: party, settings } = board;
  const cells = party.map(({ id, sheet }) => {
    const own = findAptitude(aptitude.id, [...(sheet.custom ?? []), ...settings.custom]);
    const total =
      own && modifier(sheet, { ability: own.ability, [own.kind]: own.id }, settings.edition);
    return { id, total, proficiency: proficiencyIn(sheet, aptitude) };
  });
  const totals = cells.flatMap(({ total }) => total ?? []);
  const best = new Set(totals).size > 1 ? Math.max(...totals) : Number.NaN;
  return (
    <tr>
      <th scope="row">
        <bdi>{aptitude.name}</bdi>
      </th>
      {cells.map(({ id, total, proficiency }) => (
        <td key={id}>
          <span className={total === best ? styles.best : styles.value}>
            {total === undefined ? "–" : signed(total)}
            {proficiency && <ProficiencyMark proficiency={proficiency} />}
            <VisuallyHidden>
              {proficiency && `, ${PROFICIENCY_WORDS[proficiency]}`}
              {total === best && ", best in the party"}
            </VisuallyHidden>
          </span>
        </td>
      ))}
    </tr>
  );
}
