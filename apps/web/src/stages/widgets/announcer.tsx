import type { RoomView } from "@rollward/protocol";
import { t } from "@rollward/text";
import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from "react";
import { useLanded } from "../../game/dice/tumble";
import { isOn, sound, useAudioFromTaps } from "../../game/sound/sound";
import { VisuallyHidden } from "../../ui/text";
import { useLasted } from "../../ui/use-lasted";
import { lookOf } from "../looks";
import styles from "./highlight-banner.module.css";
import { changesBetween, type Highlight } from "./highlights";

/**
 * Announces changes with highlight banners, sound and a live region for screen readers. A page
 * mounts it once.
 */
export function Announcer({ view }: { view: RoomView }): ReactNode {
  const seen = useRef(view);
  const [news, setNews] = useState<{ seq: number; text: string }>();
  const [highlight, setHighlight] = useState<Highlight & { seq: number; afterRoll: boolean }>();

  useEffect(() => {
    const before = seen.current;
    seen.current = view;
    if (view.seq <= before.seq) return;
    const { seq } = view;
    const changes = changesBetween(before, view);
    if (changes.news.length > 0) setNews({ seq, text: changes.news.join(" ") });
    if (changes.highlight) setHighlight({ ...changes.highlight, seq, afterRoll: !!changes.roll });
    else if (view.challenge?.attempt !== before.challenge?.attempt) setHighlight(undefined);
    if (isOn("sound") && (changes.roll || changes.highlight)) {
      void sound(({ play }, audio) => play(audio, changes.roll, changes.highlight?.kind));
    }
  }, [view]);
  useAudioFromTaps();

  const stage = useLanded(view).challenge?.stage;
  const lastChance = stage !== undefined && !!lookOf(stage).lastChance(stage);
  useEffect(
    () => void document.documentElement.toggleAttribute("data-dread", lastChance),
    [lastChance],
  );

  return (
    <>
      <VisuallyHidden as="div" role="log" aria-label={t("Announcements")}>
        {news && <p key={news.seq}>{news.text}</p>}
      </VisuallyHidden>
      {highlight && (
        <HighlightBanner
          key={highlight.seq}
          highlight={highlight}
          afterRoll={highlight.afterRoll}
        />
      )}
    </>
  );
}

const SHOWN_MS = 2_800;
const SPARKS = Array.from({ length: 18 }, (_, index) => index);

/**
 * An animated banner. It is decorative: it takes no clicks, and its words also appear elsewhere.
 */
function HighlightBanner({
  highlight,
  afterRoll,
}: {
  highlight: Highlight;
  afterRoll: boolean;
}): ReactNode {
  const over = useLasted(true, SHOWN_MS);
  if (over) return null;

  const joyful = ["victory", "triumph", "natural-20"].includes(highlight.kind);
  return (
    <div
      aria-hidden
      className={styles.highlight}
      data-moment={highlight.kind}
      style={{ "--wait": afterRoll ? "var(--settle)" : "0ms" } as CSSProperties}
    >
      {joyful &&
        SPARKS.map((spark) => (
          <i key={spark} className={styles.spark} style={{ "--spark": spark } as CSSProperties} />
        ))}
      <div className={styles.band} data-title={highlight.title} data-detail={highlight.detail} />
    </div>
  );
}
