import { expect, type Locator, type Page } from "@playwright/test";

interface OwnRoll {
  skill: string;
  /** The d20s, where the table allows typed dice. */
  dice?: number[];
  total?: number;
}

/** Has the page itself list each click and key from now on. */
export async function countPresses(page: Page): Promise<() => Promise<string[]>> {
  const presses = await page.evaluateHandle(() => {
    const seen: string[] = [];
    addEventListener("pointerdown", () => seen.push("click"), true);
    addEventListener("keydown", ({ key }) => seen.push(key), true);
    return seen;
  });
  return () => presses.jsonValue();
}

/** The DM's page, driven as a DM would. */
export class Dashboard {
  readonly page: Page;
  readonly stage: Locator;
  readonly queue: Locator;
  readonly outcome: Locator;
  readonly finale: Locator;
  readonly log: Locator;
  readonly dialog: Locator;

  constructor(page: Page) {
    this.page = page;
    this.stage = this.region("Stage");
    this.queue = this.region("Queue");
    this.outcome = this.region("Ending");
    this.finale = this.region("Finale");
    this.log = this.region("Log");
    this.dialog = page.getByRole("dialog");
  }

  region(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  button(name: string | RegExp, within: Locator | Page = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  /** A character's card in the queue, open or closed. */
  card(name: string): Locator {
    return this.queue.getByRole("article", { name, exact: true });
  }

  /** Presses a button on a character's card. */
  async rule(name: string, ruling: string | RegExp): Promise<void> {
    await this.button(ruling, this.card(name)).click();
  }

  /** Picks one of the rarer rulings, under More on a character's card. */
  async ruleMore(name: string, ruling: string): Promise<void> {
    await this.rule(name, "More");
    await this.page.getByRole("menuitem", { name: ruling }).click();
  }

  /** On a phone, which shows one pane at a time. */
  async show(pane: "Play" | "Table" | "Story"): Promise<void> {
    await this.page.getByRole("navigation").getByRole("button", { name: pane }).click();
  }

  async choose(menu: string | RegExp, item: string): Promise<void> {
    await this.button(menu).click();
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  /** Presses the dialog's button, and waits for the room to take it. */
  async confirm(name: string): Promise<void> {
    const button = this.button(name, this.dialog);
    await expect(button).not.toHaveAttribute("aria-busy");
    await button.click();
    await expect(this.dialog).toBeHidden();
  }

  /** Presses a key once the control that it stands for is there and free. */
  async press(key: string): Promise<void> {
    const control = `[aria-keyshortcuts~="${key}" i]:enabled:not([aria-busy])`;
    await expect(this.page.locator(control).first()).toBeAttached();
    await this.page.keyboard.press(key);
  }

  /** No two controls that a key could reach, in the topmost menu or dialog or on the page, share one. */
  async expectDistinctKeys(): Promise<void> {
    const keys = await this.page.evaluate(() => {
      const scope = [...document.querySelectorAll("dialog[open], [role=menu]")].at(-1) ?? document;
      const claims = scope.querySelectorAll("[aria-keyshortcuts]:not(:disabled, [data-disabled])");
      return [...claims].flatMap((it) => it.getAttribute("aria-keyshortcuts")?.split(" ") ?? []);
    });
    const shared = keys.filter((key, at) => keys.indexOf(key) !== at);
    expect(shared, "keys that two controls claim").toEqual([]);
  }

  /** Enters a roll that someone made with real dice. */
  async enterRoll(name: string, { skill, dice = [], total }: OwnRoll): Promise<void> {
    await this.choose(`Options for ${name}`, "Call or roll a check");
    await this.button(new RegExp(`^${skill}`), this.dialog).click();
    const source = total === undefined ? "Their dice" : "They call a total";
    await this.dialog.getByRole("radio", { name: source }).check();
    for (const [index, face] of (total === undefined ? dice : [total]).entries()) {
      await this.dialog.locator("[data-autofocus]:is(input)").nth(index).fill(String(face));
    }
    await this.confirm("Enter the roll");
  }

  /** A row of pips or a track, by its label: "Successes: 2 of 4", "Mira: 17 of 30". */
  async expectProgress(label: string): Promise<void> {
    await expect(this.stage.getByRole("img", { name: label })).toBeVisible();
  }

  async expectRoomyTargets(): Promise<void> {
    const cramped = await this.page
      .locator("button, select, textarea, summary")
      .filter({ visible: true })
      .evaluateAll((targets: HTMLElement[]) =>
        targets
          // A challenge's page is running text, whose fields axe holds to the size for such targets.
          .filter((target) => !target.closest("dialog article"))
          .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
          .map(({ outerHTML }) => outerHTML.slice(0, 200)),
      );
    expect(cramped, "targets under 44 px").toEqual([]);
  }

  /** Neither the page nor the open card has to be scrolled. */
  async expectOneScreen(): Promise<void> {
    const height = await this.page.locator("html").evaluate((root) => root.scrollHeight);
    expect(height).toBe(this.page.viewportSize()?.height);
    const scroller = this.page.locator("div:has(> main)");
    expect(await scroller.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    await expect(this.queue.getByRole("article").first()).toBeInViewport({ ratio: 0.99 });
  }
}
