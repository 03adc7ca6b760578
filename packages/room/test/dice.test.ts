import { createHash } from "node:crypto";
import { seededRoller } from "@rollward/rules";
import { expect, test } from "vitest";
import { drawsOf } from "../src";
import { hmac, Table } from "./support/table";

const STAGE = { kind: "test", successes: 200, failures: 200 };

/** Sends a roll as a phone does, then checks it as a phone does. */
function rollAndVerify(table, seat, type, fields, entropy) {
  const commitment = table.view(seat).you.dice.next;
  table.send(seat, type, { ...fields, ticket: { commitment, entropy } });
  const { you, challenge } = table.view(seat);
  expect(createHash("sha256").update(you.dice.seed).digest("base64url")).toBe(commitment);
  const roll = seededRoller(hmac, you.dice.seed, entropy);
  const draws = drawsOf(challenge.lastCheck);
  expect(draws.length).toBeGreaterThan(0);
  expect(draws.map(({ sides }) => roll(sides))).toEqual(draws.map(({ face }) => face));
  return challenge.lastCheck;
}

test("every face, with Luck, bonus dice and boosts, follows from the seed and the player's entropy", () => {
  const table = new Table({ party: [{ features: ["halfling-luck"] }], stage: STAGE });
  const [ash] = table.ids;
  table.dm("effect.add", { effect: { label: "Guidance", die: 4 }, lasts: "stage" });
  const checks = Array.from({ length: 60 }, (_, at) => {
    rollAndVerify(table, ash, "check.declare", { skill: "arcana" }, `entropy-${at}`);
    return rollAndVerify(
      table,
      ash,
      "check.boost",
      { source: "heroic-inspiration" },
      `boosted-${at}`,
    );
  });
  expect(checks.some(({ luck }) => luck !== undefined)).toBe(true);
  expect(checks.every(({ origin }) => origin === undefined)).toBe(true);
});

test("a ticket for a seed that has been used is stale, even after an undo", () => {
  const table = new Table({ stage: STAGE });
  const [ash] = table.ids;
  const fields = {
    skill: "arcana",
    ticket: { commitment: table.view(ash).you.dice.next, entropy: "12345678" },
  };
  table.send(ash, "check.declare", fields);
  table.dm("history.undo");
  expect(table.attempt(ash, "check.declare", fields).code).toBe("stale");
});

test("a roll without entropy is marked, and typed dice use no seed and stay out of the histogram", () => {
  const table = new Table({ settings: { dice: "typed" }, stage: STAGE });
  const [ash, bryn] = table.ids;
  expect(table.check(ash, "arcana", 7).origin).toBe("unsalted");
  expect(table.check(bryn, "nature", [], { dice: [7] }).origin).toBe("typed");
  expect(Object.keys(table.state.seeds)).toEqual([ash]);
  expect(table.state.faces).toEqual({ [ash]: new Array(20).fill(0).with(6, 1) });
});

test("a player's entropy is kept from the table until the roll is made", () => {
  const table = new Table({ settings: { pace: "ruled" }, stage: STAGE });
  const [ash] = table.ids;
  const ticket = { commitment: table.view(ash).you.dice.next, entropy: "my-own-entropy" };
  table.send(ash, "check.declare", { skill: "arcana", rollOnApproval: true, ticket });
  expect(JSON.stringify(table.view())).not.toContain(ticket.entropy);
  table.dm("check.approve", { characterId: ash });
  expect(table.rows.at(-1).events[0]).toMatchObject({
    type: "seed.used",
    seat: ash,
    entropy: ticket.entropy,
  });
});
