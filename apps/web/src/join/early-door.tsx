import type { Door } from "@rollward/protocol";
import { t } from "@rollward/text";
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

/** What has been entered in the early form. It is in the tab's storage, to survive a reload. */
interface Entered {
  name?: string;
  characterClass?: string;
  /** The label of the button that was pressed last. */
  pressed?: string;
}

/** The page's path follows. */
const ENTERED = "rollward:early-door:";

/**
 * Next does not recover from a script that failed to load, so the page reloads once the server
 * answers. A 404 means that the server has been upgraded.
 */
const RELOAD_SCRIPT = `addEventListener("error", ({ target }) => {
  if (!target.defer) return;
  const timer = setInterval(async () => {
    const answer = await fetch(target.src).catch(() => {});
    if (!answer?.ok && answer?.status !== 404) return;
    clearInterval(timer);
    location.reload();
  }, 1500);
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

  const key = "${ENTERED}" + location.pathname;
  const field = early.querySelector("[name=character]");
  const entered = JSON.parse(sessionStorage.getItem(key) ?? "{}");
  field.value = entered.name ?? "";
  for (const radio of early.querySelectorAll("[name=class]")) {
    radio.checked = radio.value === entered.characterClass;
  }

  const labelOf = (button) => button.getAttribute("aria-label") ?? button.textContent;
  function keep(pressed) {
    for (const button of early.querySelectorAll("button")) {
      if (labelOf(button) === pressed) button.setAttribute("aria-busy", "true");
      else button.removeAttribute("aria-busy");
    }
    const characterClass = early.querySelector("[name=class]:checked")?.value;
    sessionStorage.setItem(key, JSON.stringify({ name: field.value, characterClass, pressed }));
  }
  keep(entered.pressed);
  early.addEventListener("input", () => keep());
  early.addEventListener("click", (event) => {
    const button = event.target.closest("button:enabled");
    if (!button) return;
    event.preventDefault();
    keep(labelOf(button));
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
          <p className={styles.overdue}>{t("No answer yet. Check your connection.")}</p>
        </div>
      </template>
      <script>{RELOAD_SCRIPT}</script>
      <script>{SHOW_SCRIPT}</script>
    </div>
  );
}

function takeEntered(): Entered {
  const key = ENTERED + location.pathname;
  try {
    const entered = JSON.parse(sessionStorage.getItem(key) ?? "{}");
    sessionStorage.removeItem(key);
    return entered;
  } catch {
    // Where storage is refused, the early form was never shown.
    return {};
  }
}

function labelOf(control: HTMLInputElement): string {
  return control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent;
}

/** Runs `render`. React's form then gets the early form's values, focus and last press. */
export async function replaceEarlyDoor(render: () => void): Promise<void> {
  const early = document.querySelector(`.${styles.early}`);
  // A click is lost if its element is replaced between the press and the release.
  while (early?.matches(":active")) await new Promise(requestAnimationFrame);
  const { name, characterClass, pressed } = takeEntered();
  if (!early && !name && !characterClass && !pressed) return render();

  flushSync(render);
  const form = document.querySelector(`#__next .${styles.doorway}`);
  const controls = [...(form?.querySelectorAll<HTMLInputElement>(USABLE) ?? [])];
  const labelled = (label: string | undefined): HTMLInputElement | undefined =>
    controls.find((control) => labelOf(control) === label);

  const focused = early?.querySelector<HTMLInputElement>(":focus");
  const { selectionStart = null, selectionEnd = null } = focused ?? {};
  // While the early field is still there, so that a phone keeps its keyboard open.
  if (focused) labelled(labelOf(focused))?.focus({ preventScroll: true });
  early?.remove();

  const field = controls.find((control) => control.name === "character");
  if (field && name) {
    // React ignores a change that is made by setting `value`.
    field.setRangeText(name, 0, field.value.length, "end");
    flushSync(() => field.dispatchEvent(new Event("input", { bubbles: true })));
    if (selectionStart !== null) field.setSelectionRange(selectionStart, selectionEnd);
  }
  const radio = controls.find((it) => it.name === "class" && it.value === characterClass);
  flushSync(() => radio?.click());
  labelled(pressed)?.click();
}
