import { LIMITS, settleLog } from "@rollward/protocol";
import { describe, expect, test } from "vitest";
import { archivedIn, recap } from "../src";
import { Table } from "./support/table";

const QUICK_TEST = { kind: "test", title: "Chase", dc: 10, successes: 1, failures: 1 };
const CLIMB = { kind: "extended", title: "Climb", dc: 20 };
const LONG_TEST = { kind: "test", dc: 10, successes: 50, failures: 50 };

describe("stages", () => {
  test("S1: stages of either kind follow each other, and each starts clean", () => {
    const table = new Table({ stages: [QUICK_TEST, CLIMB, LONG_TEST] });
    table.dm("effect.add", { effect: { label: "Fog", bonus: 1 }, lasts: "stage" });
    table.check(table.ids[0], "arcana", 15);
    table.dm("stage.advance");
    expect(table.challenge).toMatchObject({
      stageIndex: 1,
      effects: [],
      acted: [],
      stage: { kind: "extended", dc: 20 },
    });
    table.dm("stage.skip");
    expect(table.stage).toMatchObject({ successes: 0, repeats: [] });
  });

  test("S2: only a finished stage advances; a lost one can be retried or left", () => {
    const table = new Table({ stages: [QUICK_TEST, CLIMB] });
    const [ash] = table.ids;
    expect(table.attempt("dm", "stage.advance").code).toBe("not-now");
    table.check(ash, "arcana", 2);
    table.dm("stage.retry");
    expect(table.stage).toMatchObject({ status: "running", failures: 0 });
    table.check(ash, "arcana", 2);
    table.dm("stage.advance");
    expect(table.challenge.stages.map(({ result }) => result)).toEqual(["lost", undefined]);
  });

  test("S2: reopening one stage leaves the other won stages won", () => {
    const table = new Table({ stages: [QUICK_TEST, QUICK_TEST, CLIMB] });
    const win = () => {
      table.check(table.ids[0], "arcana", 15);
      table.dm("stage.advance");
    };
    win();
    win();
    table.dm("stage.reopen", { stageId: 0 });
    expect(table.challenge).toMatchObject({
      stageIndex: 0,
      award: 50,
      stage: { status: "running" },
    });
    win();
    expect(table.challenge).toMatchObject({ stageIndex: 2, award: 100 });
  });

  test("S2: stages are added, moved and removed around the one being played", () => {
    const table = new Table({ stages: [LONG_TEST, CLIMB] });
    table.check(table.ids[0], "arcana", 15);
    table.dm("stage.add", { stage: QUICK_TEST });
    table.dm("stage.move", { stageId: 1, index: 0 });
    expect(table.challenge).toMatchObject({ stageIndex: 1, stage: { successes: 1 } });
    expect(table.attempt("dm", "stage.remove", { stageId: 0 }).code).toBe("not-allowed");
    table.dm("stage.remove", { stageId: 1 });
    table.dm("stage.skip");
    expect(table.stage.title).toBe("Chase");
  });
});

describe("undo and corrections", () => {
  test("S4: a ruled check is one step and a spell another; the roll stays in the log, struck out", () => {
    const table = new Table({ settings: { pace: "ruled" }, stage: LONG_TEST });
    const [ash] = table.ids;
    table.dm("request.approve", { requestId: table.send(ash, "spell.spend", { level: 1 }) });
    table.send(ash, "check.declare", { skill: "arcana", spoken: true });
    table.dm("check.approve", { characterId: ash });
    table.load(15, 15).send(ash, "check.roll");
    expect(table.view().undo.what).toBe("Ash's check");

    table.dm("history.undo");
    expect(table.challenge).toMatchObject({ acted: [], stage: { successes: 0, charges: 1 } });
    expect(settleLog(table.view(ash).log).at(-1)).toMatchObject({
      kind: "check",
      total: 15,
      struck: true,
    });
    table.dm("history.undo");
    expect(table.stage.charges).toBe(0);
    table.dm("history.undo");
    expect(table.challenge).toBeNull();
    expect(table.attempt("dm", "history.undo").code).toBe("not-now");
  });

  test("S4: undo keeps seats and dice seeds, and refuses a step that is no longer the latest", () => {
    const table = new Table({ stage: LONG_TEST });
    const [ash, bryn] = table.ids;
    const { id: step } = table.check(ash, "arcana", 15);
    table.check(bryn, "nature", 15);
    const dara = table.join();
    const { dice } = table.view(bryn).you;
    expect(table.attempt("dm", "history.undo", { seen: { step } }).code).toBe("stale");
    table.dm("history.undo");
    expect(table.challenge).toMatchObject({
      acted: [ash],
      order: [...table.ids.slice(0, 3), dara],
    });
    expect(table.view(bryn).you.dice).toEqual(dice);
  });

  test("S4: undo reaches back as far as its limit, and the game before that stands", () => {
    const table = new Table({ stage: LONG_TEST });
    table.check(table.ids[0], "arcana", 15);
    for (let line = 0; line < LIMITS.undoDepth; line++)
      table.dm("narration.send", { text: "And then." });
    while (!table.attempt("dm", "history.undo"));
    expect(table.stage.successes).toBe(1);
  });

  test("S4: a correction of the skill, the waiver or the modifier keeps the dice", () => {
    const table = new Table({ party: [{}, { abilities: { dex: 16 } }, {}], stage: LONG_TEST });
    const [ash, bryn] = table.ids;
    table.check(ash, "arcana", 15);
    const { id: checkId } = table.check(bryn, "arcana", [8, 3]);
    const corrected = (fields) => {
      table.dm("check.correct", { checkId, ...fields });
      return table.challenge.lastCheck;
    };
    expect(corrected({ waive: ["repeat"] })).toMatchObject({
      dice: [8, 3],
      mode: "normal",
      total: 8,
    });
    expect(corrected({ waive: [] })).toMatchObject({ mode: "disadvantage", total: 3 });
    expect(corrected({ skill: "stealth" })).toMatchObject({
      mode: "normal",
      total: 11,
      passed: true,
    });
    expect(table.stage).toMatchObject({ successes: 2, repeats: ["stealth"] });
    expect(corrected({ modifier: -1 })).toMatchObject({
      total: 7,
      passed: false,
      parts: { ability: 3, ruling: -4 },
    });
  });
});

describe("a recap", () => {
  const recapOf = (table, id, audience = "table") =>
    recap(table.state, table.rows.slice(id - 1), audience);

  test("tells a filed challenge without its undone steps, and names the check it turned on", () => {
    const table = new Table({
      party: [{}],
      stage: { kind: "test", dc: 10, successes: 3, reveal: "nothing", waive: ["repeat"] },
    });
    const { id } = table.challenge;
    const checks = [15, 2, 11, 3].map((face) => table.check(table.ids[0], "arcana", face).id);
    table.dm("history.undo");
    table.check(table.ids[0], "arcana", 12);
    table.dm("challenge.start", { challenge: { title: "The next", stages: [CLIMB] } });
    table.check(table.ids[0], "athletics", 12);

    const story = recapOf(table, id);
    expect(story).toMatchObject({
      title: "A challenge",
      outcome: "won",
      xp: 50,
      turningPoint: checks[2],
    });
    expect(story.entries.map((entry) => entry.passed ?? entry.kind)).toEqual([
      "challenge",
      true,
      false,
      true,
      true,
      "end",
    ]);
    expect(JSON.stringify(story)).not.toContain('"dc"');
    expect(table.rows.flatMap((row) => archivedIn(row) ?? [])).toMatchObject([{ id }]);
    expect(recapOf(table, table.challenge.id).entries.map(({ kind }) => kind)).toEqual([
      "challenge",
      "check",
    ]);
  });

  test("S3: keeps hidden results hidden while the challenge is being played", () => {
    const table = new Table({ stage: { ...LONG_TEST, reveal: "nothing" } });
    table.check(table.ids[0], "arcana", 15);
    expect(JSON.stringify(recapOf(table, table.challenge.id))).not.toContain("passed");
  });

  test("does not exist for a challenge whose start was undone", () => {
    const table = new Table({ stage: LONG_TEST });
    const { id } = table.challenge;
    table.dm("history.undo");
    expect(recapOf(table, id, "dm")).toBeUndefined();
  });
});
