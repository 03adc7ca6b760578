import type { Door } from "@rollward/protocol";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { Doorway } from "./doorway";
import styles from "./doorway.module.css";

// On a slow link the table's details arrive long before React does. So the page carries the join
// form as plain HTML, and React's form takes over whatever has been entered in it.

const NAME = "{name}";

/** It has every optional part, so that the script only has to fill parts in or remove them. */
const SAMPLE: Door = {
  code: "",
  name: "",
  locked: false,
  dice: "typed",
  edition: "2024",
  custom: [],
  characters: [{ id: "", name: NAME }],
  seats: [],
  build: "",
};

/** Only an English page with nothing stored shows it, since React's form would otherwise differ. */
const SHOW_SCRIPT = `self.headStart.then(({ door, redeemed }) => {
  const isPlain = door.seats.length === 0 && !door.locked && !door.claiming && !redeemed;
  const { lang, dataset } = document.documentElement;
  const isFirstVisit = lang === "en" && localStorage.length === 0;
  const hasReactStarted = !self.headStart;
  if (hasReactStarted || !isPlain || !isFirstVisit || "oldBrowser" in dataset) return;

  const early = document.querySelector("[data-early-door] > template").content.firstChild;
  early.querySelector("h1 bdi").textContent = door.name;
  if (door.dice !== "typed") early.querySelector("[data-name-is-enough]").remove();
  const sample = early.querySelector("li");
  if (door.characters.length === 0) sample.closest("section").remove();
  sample.replaceWith(...door.characters.map(({ name }) => {
    const item = sample.cloneNode(true);
    const button = item.firstChild;
    button.setAttribute("aria-label", button.getAttribute("aria-label").replace("${NAME}", () => name));
    item.querySelector("bdi").textContent = name;
    return item;
  }));
  early.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    early.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
    button.setAttribute("aria-busy", "true");
  });
  document.body.prepend(early);
}).catch(() => {})`;

/** Goes after the prefetch script. Only the exported page has its contents, which hydration skips. */
export function EarlyDoor(): ReactNode {
  if (typeof window !== "undefined") {
    return (
      <div data-early-door suppressHydrationWarning dangerouslySetInnerHTML={{ __html: "" }} />
    );
  }
  return (
    <div data-early-door>
      <template>
        <div className={styles.early}>
          <Doorway door={SAMPLE} enter={async () => {}} />
        </div>
      </template>
      <script>{SHOW_SCRIPT}</script>
    </div>
  );
}

type Control = HTMLInputElement | HTMLSelectElement | HTMLButtonElement;

function controlsIn(root: Element | null): Control[] {
  return [...(root?.querySelectorAll<Control>("input, select, button") ?? [])];
}

function copyValue(from: Control, to: Control): void {
  if ("checked" in from && from.checked) to.click();
  if (from.type !== "radio" && from.value !== to.value) {
    // React ignores a change that was made through the element's own `value`.
    Reflect.set(Object.getPrototypeOf(to), "value", from.value, to);
    to.dispatchEvent(new Event("change", { bubbles: true }));
  }
  if (from instanceof HTMLInputElement && to instanceof HTMLInputElement && to.type === "text") {
    to.setSelectionRange(from.selectionStart, from.selectionEnd);
  }
}

/** Runs `render`. If the early form is up, React's then gets its values, focus and last press. */
export async function replaceEarlyDoor(render: () => void): Promise<void> {
  const early = document.querySelector(`.${styles.early}`);
  if (!early) return render();
  // A click is lost if its element is replaced between the press and the release.
  while (early.matches(":active")) await new Promise(requestAnimationFrame);

  flushSync(render);
  const live = controlsIn(document.querySelector(`.${styles.early} ~ * .${styles.doorway}`));
  const pairs = controlsIn(early).flatMap((from, at) => (live[at] ? { from, to: live[at] } : []));
  // While the early field is still there, so that a phone keeps its keyboard open.
  pairs.find(({ from }) => from === document.activeElement)?.to.focus({ preventScroll: true });
  early.remove();
  // Last first, since a tab removes the controls below it.
  for (const { from, to } of pairs.toReversed()) flushSync(() => copyValue(from, to));
  pairs.find(({ from }) => from.hasAttribute("aria-busy"))?.to.click();
}
