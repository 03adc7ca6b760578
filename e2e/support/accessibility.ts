import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { RunOnly } from "axe-core";

declare const axe: typeof import("axe-core");

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** A theme changes only colours, so the second is held only to the rules that look at them. */
const CHECKS: ["light" | "dark", RunOnly][] = [
  ["light", { type: "tag", values: STANDARDS }],
  ["dark", { type: "rule", values: ["color-contrast", "link-in-text-block"] }],
];

/** Runs in the page. */
async function findFaults(runOnly: RunOnly): Promise<string[]> {
  const { violations } = await axe.run({ resultTypes: ["violations"], iframes: false, runOnly });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
  );
}

/** Axe finds nothing in either theme, and nothing pushes the page sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  // Once for each page. Axe's Playwright wrapper sends it twice for each run, which is far slower.
  if (await page.evaluate(() => typeof axe === "undefined")) await page.evaluate(AXE);
  for (const [colorScheme, runOnly] of CHECKS) {
    await page.emulateMedia({ colorScheme });
    const faults = await page.evaluate(findFaults, runOnly);
    expect(faults, `axe in the ${colorScheme} theme`).toEqual([]);
  }
  const width = await page.locator("html").evaluate((root) => root.scrollWidth);
  expect(width, "the page's width").toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
