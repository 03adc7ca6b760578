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

/** The name, the classes, the party and Take a seat. The rest could not show its effect yet. */
const USABLE = "[name=character], [name=class], li button, [type=submit]";

/** Nothing else fetches a page's first scripts again, and a reload would lose what has been typed. */
const RETRY_SCRIPT = `addEventListener("error", ({ target }) => {
  if (!target.defer) return;
  const again = document.createElement("script");
  for (const { name, value } of target.attributes) again.setAttribute(name, value);
  setTimeout(() => target.replaceWith(again), 1500);
}, true)`;

/** Shows the form on an English page with nothing stored. On any other, React's would differ. */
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
  for (const control of early.querySelectorAll("input, select, button")) {
    control.disabled = !control.matches("${USABLE}");
  }

  const dropPress = () => early.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
  early.addEventListener("input", dropPress);
  early.addEventListener("click", (event) => {
    const button = event.target.closest("button:enabled");
    if (!button) return;
    event.preventDefault();
    dropPress();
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
      <script>{RETRY_SCRIPT}</script>
      <script>{SHOW_SCRIPT}</script>
    </div>
  );
}

type Control = HTMLInputElement | HTMLButtonElement;

function controlsByLabel(form: Element | null): Map<string, Control> {
  const labelOf = (control: Control): string =>
    control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent;
  const controls = [...(form?.querySelectorAll<Control>(USABLE) ?? [])];
  return new Map(controls.map((control) => [labelOf(control), control]));
}

/** Does to React's control what has been done to the early one. */
function repeat(from: Control, to: Control): void {
  if (from.matches(":checked, [aria-busy]")) to.click();
  if (
    from instanceof HTMLInputElement &&
    to instanceof HTMLInputElement &&
    to.type === "text" &&
    from.value
  ) {
    // React ignores a change that is made by setting `value`.
    to.setRangeText(from.value, 0, to.value.length);
    to.dispatchEvent(new Event("input", { bubbles: true }));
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
  const live = controlsByLabel(document.querySelector(`#__next .${styles.doorway}`));
  const pairs = [...controlsByLabel(early)].flatMap(([label, from]) => {
    const to = live.get(label);
    return to ? { from, to } : [];
  });
  // While the early field is still there, so that a phone keeps its keyboard open.
  pairs.find(({ from }) => from === document.activeElement)?.to.focus({ preventScroll: true });
  early.remove();
  for (const { from, to } of pairs) flushSync(() => repeat(from, to));
}
