import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { SCREENS } from "./browser";
import { type Server, startServer } from "./server";
import { setUpTable, type Table, type TableSetup } from "./table";

interface Fixtures {
  newTable: (setup?: TableSetup) => Promise<Table>;
  /** Opens a path on a device of its own. Phones and tablets come by plain http, and can tap. */
  openDevice: (screen: keyof typeof SCREENS, path: string) => Promise<Page>;
}

/** Every test also fails on an uncaught error, or on anything that the content policy blocks. */
export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.dispose();
    },
    { scope: "worker", timeout: 180_000 },
  ],

  baseURL: ({ server }, use) => use(server.url),

  context: async ({ context }, use) => {
    const faults = watchForFaults(context);
    await use(context);
    expect(faults).toEqual([]);
  },

  newTable: ({ server }, use) => use((setup) => setUpTable(server.url, setup)),

  openDevice: async ({ browser, server }, use) => {
    const devices: { context: BrowserContext; faults: string[] }[] = [];
    await use(async (screen, path) => {
      const handheld = screen !== "laptop" && screen !== "tv";
      const context = await browser.newContext({
        viewport: SCREENS[screen],
        baseURL: handheld ? server.lanUrl : server.url,
        hasTouch: handheld,
        isMobile: handheld,
        reducedMotion: "reduce",
      });
      devices.push({ context, faults: watchForFaults(context) });
      const page = await context.newPage();
      await page.goto(path);
      return page;
    });
    await Promise.all(devices.map(({ context }) => context.close()));
    expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

function watchForFaults(context: BrowserContext): string[] {
  const faults: string[] = [];
  context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  return faults;
}
