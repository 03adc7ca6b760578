import { settleLog } from "@rollward/protocol";
import { describe, expect, test } from "vitest";
import { drawsOf, recap } from "../src";
import { Table } from "./support/table";

const LONG_TEST = { kind: "test", successes: 20, failures: 20 };
const ROGUE = { level: 7, tools: { "thieves-tools": "expertise" } };
const PICKING = { intent: "I pick it", skill: "sleight-of-hand", tool: "thieves-tools" };
const BARDIC = { source: "bardic-inspiration" };
const HEROIC = { source: "heroic-inspiration" };

function alone(stage, character = {}, settings = {}) {
  const table = new Table({ party: [character], stage, settings });
  return [table, table.ids[0]];
}

describe("the DM changes a declared check", () => {
  test.each([
    ["another skill leaves the tool behind", LONG_TEST, { skill: "persuasion" }, undefined],
    [
      "the tool can be named again",
      LONG_TEST,
      { skill: "arcana", tool: "thieves-tools" },
      "thieves-tools",
    ],
    ["the tool alone can be taken away", LONG_TEST, { tool: null }, undefined],
    [
      "the stage's tool stays with the stage's skills",
      { kind: "extended", dc: 30, tool: "thieves-tools", skills: ["sleight-of-hand", "arcana"] },
      { skill: "arcana" },
      "thieves-tools",
    ],
  ])("T14: %s", (_name, stage, change, tool) => {
    const [table, rogue] = alone(stage, ROGUE, { pace: "ruled" });
    table.send(rogue, "check.declare", PICKING);
    table.dm("check.approve", { characterId: rogue, ...change });
    table.load(2).send(rogue, "check.roll");
    const { lastCheck } = table.challenge;
    expect([lastCheck.tool, lastCheck.total]).toEqual([tool, tool ? 8 : 2]);
  });

  test("T14: an offered skill is rolled without the declared tool", () => {
    const [table, rogue] = alone(LONG_TEST, ROGUE, { pace: "ruled" });
    table.send(rogue, "check.declare", PICKING);
    table.dm("check.offer", { characterId: rogue, skills: ["persuasion"] });
    table.load(2).send(rogue, "check.roll");
    expect(table.challenge.lastCheck.total).toBe(2);
  });

  test("T11: a player is told of the DM's penalty, and T14 does not roll into disadvantage", () => {
    const [table, ash] = alone(LONG_TEST, {}, { pace: "ruled" });
    table.send(ash, "check.declare", { intent: "I hide", skill: "stealth", rollOnApproval: true });
    table.dm("check.approve", {
      characterId: ash,
      effects: [{ label: "Noon", edge: "disadvantage" }],
    });
    table.dm("check.approve", { characterId: ash, undescribed: true });
    expect(table.attempt(ash, "check.roll", { seen: { penalties: [] } }).code).toBe("stale");
    expect(table.challenge.lastCheck).toBeUndefined();
  });

  test("faces typed with a declaration are void once the server rolls for the table", () => {
    const [table, ash] = alone(LONG_TEST, {}, { pace: "ruled", dice: "typed" });
    table.send(ash, "check.declare", { intent: "I hide", skill: "stealth", dice: [20] });
    table.dm("room.configure", { dice: "server" });
    table.dm("check.approve", { characterId: ash });
    table.load(3).send(ash, "check.roll");
    expect(table.challenge.lastCheck.dice).toEqual([3]);
  });

  test("T12: a second yes to a character reaches their waiting spell", () => {
    const [table, ash] = alone(LONG_TEST, {}, { pace: "ruled" });
    table.send(ash, "spell.spend", { level: 1 });
    table.send(ash, "check.declare", { intent: "I hide", skill: "stealth" });
    table.dm("check.approve", { characterId: ash });
    table.dm("check.approve", { characterId: ash });
    expect(table.stage.charges).toBe(1);
  });
});

describe("the DM corrects a check", () => {
  test("T11: a rule switched off since the roll still holds for it", () => {
    const [table, ash] = alone(LONG_TEST);
    table.check(ash, "stealth", 10);
    const { id } = table.check(ash, "stealth", [18, 3]);
    table.editStage({ waive: ["repeat"] });
    table.dm("check.correct", { checkId: id, modifier: 1 });
    expect(table.challenge.lastCheck.total).toBe(4);
  });

  test("C12: exhaustion gained since the roll does not touch it", () => {
    const [table, ash] = alone(LONG_TEST, {}, { edition: "2014" });
    table.send(ash, "spell.spend", { level: 1 });
    const { id } = table.check(ash, "stealth", [3, 18]);
    table.dm("character.update", { characterId: ash, character: { name: "Ash", exhaustion: 1 } });
    table.dm("check.correct", { checkId: id, modifier: 1 });
    expect(table.challenge.lastCheck.total).toBe(19);
  });

  test("T12: waiving a spell gives its charge back, and taking the waiver off spends it", () => {
    const [table, ash] = alone(LONG_TEST);
    table.send(ash, "spell.spend", { level: 1 });
    const { id } = table.check(ash, "stealth", [3, 18]);
    table.dm("check.correct", { checkId: id, waive: ["spell"] });
    expect([table.stage.charges, table.challenge.lastCheck.total]).toEqual([1, 3]);
    table.dm("check.correct", { checkId: id, waive: [] });
    expect([table.stage.charges, table.challenge.lastCheck.total]).toEqual([0, 18]);
  });

  test("C9: Heroic Inspiration then rerolls the die that counts", () => {
    const [table, ash] = alone(LONG_TEST);
    const { id } = table.check(ash, "stealth", [6, 2], { intent: "" });
    table.dm("check.correct", { checkId: id, waive: ["undescribed"] });
    table.load(19).send(ash, "check.boost", HEROIC);
    expect(table.challenge.lastCheck.total).toBe(19);
  });
});

describe("the DM changes the scene of an extended check", () => {
  const CLIMB = { kind: "extended", dc: 30, tracks: "each" };

  test("X9: a lowered DC does not revive a track that has run out of time", () => {
    const table = new Table({ stage: { ...CLIMB, maxChecks: 1 } });
    table.check(table.ids[0], "athletics", 19);
    table.editStage({ dc: 15 });
    expect(table.stage.tracks[0].status).toBe("lost");
  });

  test("X11: a track finished by a lowered DC stays finished when it is raised", () => {
    const table = new Table({ stage: CLIMB });
    table.check(table.ids[0], "athletics", 19);
    table.editStage({ dc: 15 });
    table.editStage({ dc: 25 });
    expect(table.stage.tracks[0].status).toBe("won");
  });

  test("C9: a boost must reach the raised DC, and cannot reach the impossible (X11)", () => {
    const [table, ash] = alone({ kind: "extended", dc: 20 });
    table.check(ash, "persuasion", 18);
    table.editStage({ dc: 30 });
    table.load(2).send(ash, "check.boost", BARDIC);
    expect(table.stage.tracks[0]).toMatchObject({ progress: 20, status: "running" });
    table.editStage({ impossible: true });
    expect(table.attempt(ash, "check.boost", HEROIC).code).toBe("impossible");
  });

  test("C9: it is too late to boost once the DM has ruled on the track", () => {
    const [table, ash] = alone({ kind: "extended", dc: 20 });
    table.check(ash, "stealth", 1);
    table.dm("track.rule", { action: "retry" });
    expect(table.attempt(ash, "check.boost", HEROIC).message).toMatch(/^Too late/);
  });

  test("X12: leave to keep working ends when the usable skills change", () => {
    const stage = { kind: "extended", dc: 30, skills: ["persuasion"] };
    const [table, ash] = alone(stage, {}, { pace: "ruled" });
    table.send(ash, "check.declare", { skill: "persuasion" });
    table.dm("check.approve", { characterId: ash, keepWorking: true });
    table.load(5).send(ash, "check.roll");
    table.editStage({ skills: ["deception"] });
    table.send(ash, "check.declare", { skill: "persuasion" });
    expect(table.challenge.declarations).toMatchObject([{ status: "waiting" }]);
  });
});

describe("a player boosts a roll", () => {
  test("C7: a halfling rerolls a 1 from Heroic Inspiration, and both faces can be checked", () => {
    const [table, ash] = alone(LONG_TEST, { features: ["halfling-luck"] });
    table.check(ash, "stealth", 5);
    table.load(1, 14).send(ash, "check.boost", HEROIC);
    const { lastCheck } = table.challenge;
    expect([lastCheck.total, drawsOf(lastCheck).map(({ face }) => face)]).toEqual([14, [1, 14]]);
  });

  test("C10: a quick check takes Guidance and a boost, and the challenge feels neither", () => {
    const [table, ash] = alone(LONG_TEST);
    const before = table.check(ash, "stealth", 8);
    const effects = [{ label: "Guidance", die: 4 }];
    table.dm("quick.call", { characterIds: [ash], dc: 15, skill: "perception", effects });
    table.load(9, 2).send(ash, "quick.roll");
    expect(table.view().quickCheck.passed).toBe(false);
    table.load(4).send(ash, "quick.boost", BARDIC);
    const { quickCheck, log, challenge } = table.view(ash);
    expect(quickCheck).toMatchObject({ passed: true, rolls: [{ total: 15 }] });
    expect(settleLog(log).at(-1)).toMatchObject({ kind: "quick", total: 15 });
    expect(settleLog(log).at(-1).dc).toBeUndefined();
    expect(challenge.lastCheck.total).toBe(before.total);
  });
});

describe("the DM rearranges the stages", () => {
  const SHORT = { kind: "test", successes: 1 };

  test("S2: a stage moved before the current one is still played", () => {
    const table = new Table({ stages: [SHORT, { ...SHORT, title: "Unplayed" }] });
    table.dm("stage.move", { stageId: 1, index: 0 });
    table.check(table.ids[0], "stealth", 18);
    table.dm("stage.advance");
    expect(table.stage.title).toBe("Unplayed");
  });

  test("a removed stage's id never names another", () => {
    const table = new Table({ stages: [SHORT, SHORT] });
    table.dm("stage.remove", { stageId: 1 });
    table.dm("stage.add", { stage: SHORT });
    expect(table.attempt("dm", "stage.remove", { stageId: 1 }).code).toBe("stale");
  });

  test("S3: hidden results stay revealed after the party has moved on", () => {
    const table = new Table({ stages: [{ ...SHORT, reveal: "nothing" }, SHORT] });
    const [ash] = table.ids;
    table.check(ash, "stealth", 18);
    table.dm("stage.advance");
    const check = settleLog(table.view(ash).log).find(({ kind }) => kind === "check");
    expect([check.passed, check.dc]).toEqual([true, undefined]);
  });

  test("S4: an undo tapped in an earlier stage is stale", () => {
    const table = new Table({ stages: [SHORT, SHORT] });
    const { attempt } = table.challenge;
    table.dm("stage.skip");
    expect(table.attempt("dm", "history.undo", { seen: { attempt } }).code).toBe("stale");
  });

  test("a recap ends with its challenge", () => {
    const [table, ash] = alone(SHORT);
    const { id } = table.challenge;
    table.dm("challenge.end");
    table.dm("quick.call", { characterIds: [ash], dc: 10, skill: "perception" });
    table.send(ash, "quick.roll");
    const { entries } = recap(table.state, table.rows.slice(id - 1), "table");
    expect(entries.map(({ kind }) => kind)).toEqual(["challenge", "end"]);
  });
});
