import { LIMITS } from "@rollward/protocol";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { challengeJsonSchema, readChallenge, SHIPPED, writeChallenge } from "../src";

const read = (text: string) => readChallenge(new TextEncoder().encode(text));
const withStage = (fields: string) => read(`title: A\nstages:\n  - {${fields}}`);

const CLEAN = {
  title: "1984",
  stages: [
    { kind: "test", cr: 0.25, dcBonus: -1, xp: 1200, skills: ["sleight-of-hand", "stealth"] },
    {
      kind: "extended",
      dc: 40,
      maxChecks: 5,
      tool: "thieves-tools",
      impossible: false,
      scene: "One.\nTwo.\n",
      narration: { "animal-handling": { pass: "No" } },
    },
  ],
};

const TYPED = `# My heist
Title: 1984
stages:
  - kind: Skill test
    CR: 1/4
    dc bonus: −1
    xp: 1,200
    notes:
    skills: Sleight of Hand, STEALTH
  - Kind: extended
    DC: "40"
    max_checks: 5.0
    tool: thieves’ tools
    impossible: no
    scene: |
      One.
      Two.
    narration:
      Animal Handling: { pass: No }
`;

describe("a file as people save it reads like a clean one", () => {
  test.each(
    Object.entries({
      JSON: JSON.stringify(CLEAN),
      "JSON with tabs, a trailing comma and its schema": JSON.stringify(
        { $schema: "challenge.schema.json", ...CLEAN },
        null,
        "\t",
      ).replace(/\n}$/, ",\n}"),
      "typed YAML": TYPED,
      "YAML with a BOM and CRLF": `\uFEFF${TYPED.replaceAll("\n", "\r\n")}`,
    }),
  )("%s", (_, text) => {
    expect(read(text)).toEqual({ challenge: CLEAN });
  });
});

test("stages can share fields through an alias", () => {
  expect(read("title: A\nstages:\n- &a {kind: test, dc: 9}\n- {<<: *a, dc: 12}")).toMatchObject({
    challenge: { stages: [{ dc: 9 }, { kind: "test", dc: 12 }] },
  });
});

test("C1: a challenge, or the table, may add skills of its own", () => {
  const sailing = { id: "sailing", kind: "skill", name: "Sailing", ability: "wis" } as const;
  const challenge = { title: "A", stages: [{ kind: "test", skills: ["Sailing"] }] };
  const bytes = new TextEncoder().encode(JSON.stringify(challenge));
  expect(readChallenge(bytes)).toHaveProperty("mistakes");
  expect(readChallenge(bytes, [sailing])).toHaveProperty("challenge.stages.0.skills", ["sailing"]);
  expect(read(JSON.stringify({ ...challenge, custom: [sailing] }))).toHaveProperty("challenge");
});

test.each(["json", "yaml"] as const)("what is exported as %s imports unchanged", (format) => {
  const awkward = { ...CLEAN, title: "null", stages: [{ kind: "test", scene: " *a: #b\n\n😀 " }] };
  for (const challenge of [CLEAN, awkward, ...SHIPPED.map((it) => it.at(5))]) {
    expect(read(writeChallenge(challenge as never, format))).toEqual({ challenge });
  }
});

describe("a mistake is named by stage and field, with the nearest valid value", () => {
  test.each([
    [
      "kind: test, title: Vault, skills: [Stelth]",
      'Stage 1 ("Vault"), skills: There is no skill called "stelth". Did you mean "stealth"?',
    ],
    ["kind: test, difficulty: modrate", /^Stage 1, difficulty: .* Did you mean "moderate"\?$/],
    ["kind: test, sucesses: 3", /^Stage 1, sucesses: .* Did you mean "successes"\?$/],
    ["kind: test, level: 25", /^Stage 1, level: .* The nearest to "25" is 20\.$/],
    ["kind: test, cr: 1/3", /^Stage 1, cr: .* is 0\.25\.$/],
    ["kind: test, xp: 1.200", /^Stage 1, xp: "1.200" is not a plain number/],
    ["kind: test, maxChecks: 3", /^Stage 1, maxChecks: .* The other kind does\.$/],
    ["kind: test, dc: 3, DC: 4", "Stage 1, dc: This is given twice."],
    ["kind: test, skills: [lute]", "Stage 1, skills: Lute is a tool, not a skill."],
    ["kind: extnded", /^Stage 1, kind: .* Did you mean "extended"\?$/],
    ["dc: 10", /^Stage 1, kind: Say whether/],
    ["kind: extended", "Stage 1, dc: This is missing."],
    ["kind: extended, dc: 9, tool: theives tools", /^Stage 1, tool: .*"thieves-tools"\?$/],
    ['kind: test, scene: "a\\0"', "Stage 1, scene: This has a character that is not text."],
    ["kind: test, __proto__: {dc: 1}", /^Stage 1, __proto__: There is no such field/],
  ])("%s", (fields, sentence) => {
    expect(withStage(fields)).toEqual({ mistakes: [expect.stringMatching(literal(sentence))] });
  });

  test("all of them at once", () => {
    const text = "title: A\nstages: [{kind: test, level: 0, skills: [stelth]}, {kind: extended}]";
    expect(read(text)).toHaveProperty("mistakes.length", 3);
  });
});

function literal(sentence: string | RegExp) {
  return typeof sentence === "string" ? `^${sentence.replace(/[().?]/g, "\\$&")}$` : sentence;
}

describe("what cannot be read says why", () => {
  const aliases = Array.from(
    { length: 9 },
    (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`,
  );
  test.each([
    ["nothing", " \n", /empty/],
    ["a list", "[1, 2]", /not a challenge/],
    ["no stages", "title: A\nstages: []", /needs a stage/],
    ["a colon in plain text", "stages: []\ntitle: Run: now", /^Line 2: .*quotes/],
    ["a field given twice", '{"title": "A",\n"title": "B"}', /^Line 2: "title" is given twice/],
    ["curly quotes", "{“title”: “A”}", /straight quotes/],
    ["a code fence", "```yaml\ntitle: A\n```", /^Line 1: Take out/],
    ["a comment", '// Mine\n{"title": "A"}', /comments/],
    ["a no-break space", "title:\u00a0A\nstages: []", /no-break/],
    [
      "a skill made a tool",
      "title: A\ncustom: [{id: stealth, kind: tool, name: Stealth, ability: dex}]\nstages: [kind: test]",
      /kind: A standard skill cannot become a tool/,
    ],
    ["two challenges", "title: A\n---\ntitle: B", /one challenge/],
    ["too many bytes", "#".repeat(LIMITS.bodyBytes + 1), /at most 1 MB/],
    ["deep brackets", "[".repeat(100_000), /levels deep/],
    ["deep lists", "- ".repeat(100_000), /levels deep/],
    ["too many entries", `[${"1,".repeat(100_000)}]`, /far more entries/],
    ["too many stages", `title: A\nstages: [${"{kind: test},".repeat(51)}]`, /at most 50/],
    ["aliases that multiply", ["a0: &a0 [x]", ...aliases].join("\n"), /aliases/],
    ["an alias inside itself", "title: A\nstages: &a [*a]", /A stage has fields/],
  ])("%s", (_, text, why) => {
    expect(read(text)).toEqual({ mistakes: [expect.stringMatching(why)] });
  });

  test("text that is not UTF-8", () => {
    expect(readChallenge(Buffer.from("title: Café", "latin1"))).toEqual({
      mistakes: [expect.stringContaining("UTF-8")],
    });
  });
});

test("the published schema takes a good file and refuses a bad one", () => {
  const published = z.fromJSONSchema(JSON.parse(JSON.stringify(challengeJsonSchema())));
  const file = { $schema: "x", title: "A", stages: [{ kind: "extended", dc: 30 }] };
  expect(published.safeParse(file).success).toBe(true);
  expect(published.safeParse({ ...file, stages: [{ kind: "extended" }] }).success).toBe(false);
});
