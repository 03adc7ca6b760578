import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Axe finds nothing in either theme, and nothing pushes the page sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ["violations"], iframes: false, runOnly: STANDARDS })
      .setLegacyMode()
      .analyze();
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
    );
    expect(faults, `axe in the ${colorScheme} theme`).toEqual([]);
  }
  const width = await page.locator("html").evaluate((root) => root.scrollWidth);
  expect(width, "the page's width").toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
