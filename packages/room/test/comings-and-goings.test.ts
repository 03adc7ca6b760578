import { expect, test } from "vitest";
import { Table } from "./support/table";

const LONG_TEST = { kind: "test", successes: 20, failures: 20 };
const attend = (table, characterId, attendance) =>
  table.dm("character.attend", { characterId, attendance });

test.each(["away", "removed"])("T9: a round that ended with someone %s stays ended", (how) => {
  const table = new Table({ stage: LONG_TEST });
  const [ash, bryn, cole] = table.ids;
  table.check(ash, "stealth", 10);
  table.check(bryn, "arcana", 10);
  if (how === "away") {
    attend(table, cole, "away");
    attend(table, cole, "playing");
  } else {
    table.dm("character.remove", { characterId: cole });
    table.join();
  }
  expect(table.challenge).toMatchObject({ round: 2, acted: [] });
  expect(table.check(ash, "athletics", 10).mode).toBe("normal");
});

test("S4: an arrival is no step, so undo reaches the check before it", () => {
  const table = new Table({ stage: LONG_TEST });
  const [ash, bryn, cole] = table.ids;
  table.check(ash, "stealth", 10);
  table.check(bryn, "arcana", 10);
  table.dm("character.remove", { characterId: cole });
  table.join();
  expect(table.view().undo.what).toBe("Bryn's check");
  table.dm("history.undo");
  expect(table.challenge).toMatchObject({ round: 1, acted: [ash], stage: { successes: 1 } });
});

test("T9: the suggestion carries on after an extended check, and past someone away", () => {
  const stages = [{ kind: "extended", dc: 20 }, LONG_TEST];
  const table = new Table({ party: [{}, {}, {}, {}], stages });
  const [ash, bryn, cole, dara] = table.ids;
  table.check(ash, "stealth", 10);
  table.check(bryn, "stealth", 10);
  table.dm("stage.advance");
  expect(table.challenge.next).toBe(cole);
  attend(table, cole, "away");
  expect(table.challenge.next).toBe(dara);
});

test("S2: a stage won by benching the last climber is not reopened by a latecomer", () => {
  const table = new Table({ party: [{}, {}], stage: { kind: "extended", dc: 10, tracks: "each" } });
  const [ash, bryn] = table.ids;
  table.check(ash, "athletics", 15);
  attend(table, bryn, "benched");
  table.join();
  expect(table.stage).toMatchObject({ status: "won", tracks: [{ characterId: ash }] });
});

test("X8: a latecomer's track still counts when a boost finishes the other", () => {
  const table = new Table({ party: [{}], stage: { kind: "extended", dc: 20, tracks: "each" } });
  const [ash] = table.ids;
  table.check(ash, "athletics", 18);
  table.join();
  table.load(3).send(ash, "check.boost", { source: "bardic-inspiration" });
  expect(table.stage).toMatchObject({
    status: "running",
    tracks: [{ status: "won" }, { status: "running" }],
  });
});

test("T13: help that lapsed while the helper was away does not come back with them", () => {
  const table = new Table({ stage: LONG_TEST });
  const [ash, bryn] = table.ids;
  table.dm("help.offer", { characterId: bryn, targetId: ash });
  attend(table, bryn, "away");
  attend(table, bryn, "playing");
  expect(table.challenge.effects).toEqual([]);
});

test("X7: helping ends with a failed attempt", () => {
  const party = [{}, { abilities: { str: 14 } }];
  const table = new Table({ party, stage: { kind: "extended", dc: 30, skills: ["athletics"] } });
  const [ash, bryn] = table.ids;
  table.dm("help.offer", { characterId: bryn, targetId: ash, keep: true });
  table.check(ash, "athletics", [1, 1]);
  table.dm("track.rule", { action: "retry" });
  expect(table.challenge.effects).toEqual([]);
});
