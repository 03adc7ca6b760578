import type { Door } from "@rollward/protocol";
import { t } from "@rollward/text";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { Button } from "../ui/button";
import { OVERDUE_MS } from "../ui/overdue";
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
}

/** The page's path follows. */
const ENTERED = "rollward:early-door:";

export const SCRIPTS_OVERDUE_MS = 8_000;

/** Next does not recover from a script that failed to load, so a long wait offers a reload. */
const OVERDUE_SCRIPT = `{
  const notice = document.querySelector("[data-overdue]");
  // Out of React's root, which is hidden until another language has loaded.
  document.body.append(notice);
  notice.querySelector("button").addEventListener("click", () => location.reload());
  setTimeout(() => { notice.hidden = false; }, ${SCRIPTS_OVERDUE_MS});
}`;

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

  const notice = document.querySelector("[data-overdue]");
  const dropPress = () => early.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
  early.addEventListener("input", () => {
    dropPress();
    const characterClass = early.querySelector("[name=class]:checked")?.value;
    sessionStorage.setItem(key, JSON.stringify({ name: field.value, characterClass }));
  });
  early.addEventListener("click", (event) => {
    const button = event.target.closest("button:enabled");
    if (!button) return;
    event.preventDefault();
    dropPress();
    button.setAttribute("aria-busy", "true");
    setTimeout(() => { notice.hidden = false; }, ${OVERDUE_MS});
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
      <p data-overdue hidden role="alert" lang="en" className={styles.overdue}>
        {t("No answer yet. Check your connection.")}
        <Button>{t("Try again")}</Button>
      </p>
      <template>
        <div className={styles.early}>
          <Doorway door={SAMPLE} enter={async () => {}} />
        </div>
      </template>
      <script>{OVERDUE_SCRIPT}</script>
      <script>{SHOW_SCRIPT}</script>
    </div>
  );
}

function recallEntered(key: string): Entered {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "{}");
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
  document.querySelector("[data-overdue]")?.remove();
  const key = ENTERED + location.pathname;
  const { name, characterClass } = recallEntered(key);
  if (!early && !name && !characterClass) return render();

  flushSync(render);
  const form = document.querySelector(`#__next .${styles.doorway}`);
  const controls = [...(form?.querySelectorAll<HTMLInputElement>(USABLE) ?? [])];
  const twinOf = (old?: HTMLInputElement | null): HTMLInputElement | undefined =>
    controls.find((control) => old && labelOf(control) === labelOf(old));

  const pressed = twinOf(early?.querySelector("[aria-busy]"));
  const focused = early?.querySelector<HTMLInputElement>(":focus");
  const { selectionStart = null, selectionEnd = null } = focused ?? {};
  // While the early field is still there, so that a phone keeps its keyboard open.
  twinOf(focused)?.focus({ preventScroll: true });
  early?.remove();

  const field = controls.find((control) => control.name === "character");
  // A table that is locked or out of reach has no form yet, and the entries wait for one.
  if (field) sessionStorage.removeItem(key);
  if (field && name) {
    // React ignores a change that is made by setting `value`.
    field.setRangeText(name, 0, field.value.length, "end");
    flushSync(() => field.dispatchEvent(new Event("input", { bubbles: true })));
    if (selectionStart !== null) field.setSelectionRange(selectionStart, selectionEnd);
  }
  const radio = controls.find((it) => it.name === "class" && it.value === characterClass);
  flushSync(() => radio?.click());
  pressed?.click();
}
