import { expect } from "@playwright/test";
import { test } from "./support/fixtures";

test("the log strikes an undone roll (S4), and pages back without a gap while play goes on", async ({
  newTable,
  openDevice,
}) => {
  const table = await newTable({
    settings: { pace: "instant" },
    party: [{ name: "Mira" }],
    challenge: { title: "The long night", stages: [{ kind: "test" }] },
  });
  await table.players[0]?.send({ type: "check.declare", intent: "I creep.", skill: "stealth" });
  await table.dm.send({ type: "history.undo" });
  async function narrate(from: number, to: number) {
    for (let hour = from; hour < to; hour++)
      await table.dm.send({ type: "narration.send", text: `Bell ${hour}` });
  }
  await narrate(0, 45);

  const page = await openDevice("laptop", await table.dm.link());
  const log = page.getByRole("list", { name: "Log" });
  await page.getByRole("button", { name: "Show earlier" }).click();
  await expect(log.getByRole("listitem").filter({ hasText: "I creep." })).toContainText("Undone");
  await expect(page.getByRole("button", { name: "Show earlier" })).toHaveCount(0);

  await narrate(45, 90);
  await expect(log.getByText(/Bell/)).toHaveText(
    Array.from({ length: 90 }, (_, back) => `Bell ${89 - back}`),
  );
});
