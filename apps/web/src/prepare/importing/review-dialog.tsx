import type { Challenge } from "@rollward/protocol";
import type { Aptitude } from "@rollward/rules";
import { t } from "@rollward/text";
import { TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/card";
import { Segmented } from "../../ui/choice";
import { Dialog } from "../../ui/dialog";
import { Stack } from "../../ui/layout";
import { Hint } from "../../ui/text";
import { OfferList } from "./offer-list";
import { OriginalNotes } from "./original-notes";
import styles from "./review.module.css";
import {
  asksAboutPenalties,
  type PendingImport,
  reviewedChallenge,
  usePenalties,
  useReview,
} from "./use-review";

interface ReviewDialogProps {
  arrival: PendingImport;
  custom: readonly Aptitude[];
  isInLibrary: (title: string) => boolean;
  /** Answers whether it was saved. */
  onKeep: (challenge: Challenge, how: { replace: boolean }) => Promise<boolean>;
  onClose: () => void;
}

/** Between reading notes and saving them: the DM mends the reading, and ticks what players see. */
export function ReviewDialog(props: ReviewDialogProps): ReactNode {
  const { arrival, custom, isInLibrary, onKeep, onClose } = props;
  const review = useReview(arrival, custom);
  const { found } = review;
  const [penalties, setPenalties] = usePenalties();
  const [busy, setBusy] = useState(false);
  const ticked = found.offers.filter(review.isTicked);
  // Two challenges with the neutral title are not the same one.
  const hasTwin = ticked.some(({ path, text }) => path[0] === "title" && isInLibrary(text));
  const notices = [
    ...review.mistakes,
    ...found.warnings.flatMap((it) => (it.line === undefined ? it.message : [])),
  ];

  async function keep(replace: boolean): Promise<void> {
    if (busy) return;
    setBusy(true);
    const discard = review.sending();
    if (await onKeep(reviewedChallenge(found, ticked, penalties), { replace })) discard();
    setBusy(false);
  }

  return (
    <Dialog
      size={arrival.original ? "full" : "wide"}
      title={t("Check your challenge")}
      onClose={onClose}
      footer={
        <>
          {hasTwin && (
            <Button busy={busy} onClick={() => keep(true)}>
              {t("Replace the one of this title")}
            </Button>
          )}
          <Button variant="primary" busy={busy} onClick={() => keep(false)}>
            {hasTwin ? t("Keep both") : t("Save and open")}
          </Button>
        </>
      }
    >
      <div className={styles.review}>
        {arrival.original && (
          <OriginalNotes original={arrival.original} review={review} custom={custom} />
        )}
        <Stack gap={4}>
          {notices.map((notice) => (
            <Notice key={notice} icon={<TriangleAlert />}>
              {notice}
            </Notice>
          ))}
          {asksAboutPenalties(found.challenge) && (
            <Segmented
              label={t("How should it play?")}
              hint={t(
                "Penalties: disadvantage for a repeated skill, a second turn or no description.",
              )}
              value={penalties}
              onChange={setPenalties}
              options={[
                { value: "as-written", label: t("As written") },
                { value: "homebrew", label: t("With the homebrew's penalties") },
              ]}
            />
          )}
          <Stack as="section" gap={2} aria-label={t("What the players will see")}>
            <h3>{t("What the players will see")}</h3>
            <Hint>
              {t("Only the skills and what you tick. Every word stays in your secret notes.")}
            </Hint>
            <OfferList review={review} custom={custom} />
          </Stack>
        </Stack>
      </div>
    </Dialog>
  );
}
