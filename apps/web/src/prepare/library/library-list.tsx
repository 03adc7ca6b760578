import type { Challenge } from "@rollward/protocol";
import type { Aptitude } from "@rollward/rules";
import {
  BookOpen,
  Copy,
  EllipsisVertical,
  Pencil,
  Play,
  Plus,
  Trash2,
  TriangleAlert,
  Upload,
} from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button, IconButton } from "../../ui/button";
import { EmptyState, Notice } from "../../ui/card";
import { Dialog } from "../../ui/dialog";
import { Row, Stack } from "../../ui/layout";
import { Menu, MenuItem, MenuSeparator } from "../../ui/menu";
import { Hint } from "../../ui/text";
import { MoveItems } from "../editor/stage-list";
import styles from "../picker.module.css";
import { NEW_STAGES } from "../stages";
import { exportChallenge } from "./drafts";
import { ExportItems } from "./editor-dialog";
import type { Entry, LibraryHandle } from "./use-library";

/** What can be done with a challenge, wherever it is listed. Without an id, an edit is a new one. */
export interface ChallengeActions {
  onEdit: (challenge: Challenge, id?: string) => void;
  onStart?: (challenge: Challenge) => void;
}

interface LibraryListProps extends ChallengeActions {
  library: LibraryHandle;
  custom: readonly Aptitude[];
}

export function LibraryList({ library, custom, onEdit, onStart }: LibraryListProps): ReactNode {
  const { entries, trouble, read } = library;
  const chooser = useRef<HTMLInputElement>(null);
  const [doomed, setDoomed] = useState<Entry>();
  return (
    <Stack>
      <Row wrap>
        <Button
          variant={onStart ? "secondary" : "primary"}
          icon={<Plus />}
          onClick={() => onEdit({ title: "", stages: [NEW_STAGES.test] })}
        >
          New challenge
        </Button>
        <Button icon={<Upload />} onClick={() => chooser.current?.click()}>
          Import
        </Button>
        <input
          ref={chooser}
          hidden
          multiple
          type="file"
          accept=".json,.yaml,.yml,.txt"
          onChange={({ target }) => {
            library.importFiles([...(target.files ?? [])], custom);
            target.value = "";
          }}
        />
      </Row>
      {trouble && (
        <Notice tone="bad" icon={<TriangleAlert />}>
          <strong>{trouble.heading}</strong>
          <ul>
            {[...new Set(trouble.mistakes)].map((mistake) => (
              <li key={mistake}>{mistake}</li>
            ))}
          </ul>
          {!entries && <Button onClick={library.refresh}>Try again</Button>}
        </Notice>
      )}
      {entries?.length === 0 && (
        <EmptyState icon={<BookOpen />} title="Nothing saved yet">
          Write one, import a JSON or YAML file, or adapt one that is ready to play.
        </EmptyState>
      )}
      <ul aria-label="Your challenges" className={styles.saved}>
        {entries?.map((entry, index) => (
          <li key={entry.id}>
            <div>
              <h3 dir="auto">{entry.title}</h3>
              <Hint>
                Edited {new Date(entry.updatedAt).toLocaleDateString("en", { dateStyle: "medium" })}
              </Hint>
            </div>
            <Row gap={1}>
              <Button
                variant="ghost"
                icon={<Pencil />}
                aria-label={`Edit ${entry.title}`}
                onClick={() => read(entry, (challenge) => onEdit(challenge, entry.id))}
              >
                Edit
              </Button>
              {onStart && (
                <Button
                  icon={<Play />}
                  aria-label={`Start ${entry.title}`}
                  onClick={() => read(entry, onStart)}
                >
                  Start
                </Button>
              )}
              <Menu
                trigger={
                  <IconButton label={`More for ${entry.title}`} icon={<EllipsisVertical />} />
                }
              >
                <MoveItems
                  index={index}
                  count={entries.length}
                  onMove={(step) => library.move(index, step)}
                />
                <MenuItem icon={<Copy />} onSelect={() => library.duplicate(entry)}>
                  Duplicate
                </MenuItem>
                <ExportItems
                  onExport={(format) => read(entry, (it) => exportChallenge(it, format))}
                />
                <MenuSeparator />
                <MenuItem danger icon={<Trash2 />} onSelect={() => setDoomed(entry)}>
                  Delete
                </MenuItem>
              </Menu>
            </Row>
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog
          title="Delete this challenge?"
          onClose={() => setDoomed(undefined)}
          footer={
            <>
              <Button data-autofocus onClick={() => setDoomed(undefined)}>
                Keep it
              </Button>
              <Button
                variant="danger"
                onClick={() => {
                  library.remove(doomed);
                  setDoomed(undefined);
                }}
              >
                Delete
              </Button>
            </>
          }
        >
          <bdi>{doomed.title}</bdi> will be gone for good. Recaps of games played with it stay.
        </Dialog>
      )}
    </Stack>
  );
}
