import { useLayoutEffect } from "react";
import { recall } from "../../client/storage";

export const SHORTCUTS_ON = "shortcuts";

const TAKES_KEYS = "textarea, select, [role=menu], input:not([type=radio], [type=checkbox])";

/**
 * A key presses the control on screen that names it in `aria-keyshortcuts`, so a key can never do
 * what no button would.
 */
function press(event: KeyboardEvent): void {
  // Many layouts type brackets with AltGr, which reports itself as Ctrl and Alt, or with Option.
  const { metaKey, ctrlKey, altKey, key } = event;
  const chord = metaKey || (altKey ? /^\w$/.test(key) : ctrlKey);
  if (chord || event.repeat || recall(SHORTCUTS_ON) === false) return;
  if (event.target instanceof Element && event.target.closest(TAKES_KEYS)) return;

  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const control = scope.querySelector<HTMLElement>(
    `[aria-keyshortcuts="${CSS.escape(key)}" i]:enabled`,
  );
  if (!control) return;
  event.preventDefault();
  if (control.matches(TAKES_KEYS)) control.focus();
  else control.click();
}

export function useShortcuts(): void {
  // Before the first paint, so that a key works as soon as its control shows.
  useLayoutEffect(() => {
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
