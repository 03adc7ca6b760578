import { deflateSync } from "node:zlib";
import { SKILLS } from "@rollward/rules";
import { expect, it } from "vitest";
import { fillablePdf, imported, PDF_SCORES, refusal } from "./support";

const official = {
  CharacterName: "Míra",
  ClassLevel: "Rogue 3 / Fighter 2",
  ProfBonus: "+3",
  "Race ": "Lightfoot Halfling",
  ...PDF_SCORES,
  Acrobatics: "+6",
  Animal: "2",
  Athletics: "−1",
  "Deception ": "+5",
  SleightofHand: "+3",
  "Stealth ": "+9",
  "Check Box 23": true,
  "Check Box 24": false,
  "Check Box 39": true,
  "Check Box 40": true,
  ProficienciesLang: "Common, thieves' tools, vehicles (land)",
};

it("reads the official sheet's final modifiers, ticked boxes and trailing spaces", async () => {
  const { character, modifiers } = await imported(await fillablePdf(official));
  expect(character).toMatchObject({ name: "Míra", level: 5, features: ["halfling-luck"] });
  expect(character.skills).toEqual({
    acrobatics: "proficient",
    stealth: "expertise",
    survival: "proficient",
  });
  expect(character.tools).toEqual({ "thieves-tools": "proficient", "land-vehicles": "proficient" });
  expect(modifiers).toMatchObject({
    acrobatics: 6,
    "animal-handling": 2,
    athletics: -1,
    deception: 5,
    stealth: 9,
    survival: 5,
  });
});

it("reads D&D Beyond's export, whose fields are only on the page", async () => {
  const fields = {
    "CLASS  LEVEL": "Bard 5",
    ...PDF_SCORES,
    Animal: "+5",
    AnimalHandlingProf: "P",
    SleightofHand: "+9",
    SleightOfHandProf: "E",
    Arcana: "+1",
    ArcanaProf: "H",
  };
  const { character, modifiers } = await imported(await fillablePdf(fields, { pageOnly: true }));
  expect(character).toMatchObject({ level: 5, features: ["jack-of-all-trades"] });
  expect(character.skills).toEqual({
    "animal-handling": "proficient",
    "sleight-of-hand": "expertise",
  });
  expect(character.bonuses).toEqual({});
  expect(modifiers).toMatchObject({ "animal-handling": 5, "sleight-of-hand": 9, arcana: 1 });
});

it("finds a score in either of its two boxes", async () => {
  const swapped = { ...official, DEX: "+3", "DEXmod ": "17", WIS: "+2" };
  const { character } = await imported(await fillablePdf(swapped));
  expect(character.abilities).toMatchObject({ dex: 17, wis: 14 });
});

it("takes what every skill has to spare as a bonus to every check", async () => {
  const scores = Object.fromEntries(Object.keys(PDF_SCORES).map((key) => [key, "10"]));
  const skills = Object.fromEntries(SKILLS.map(({ name }) => [name, "+1"]));
  const { character } = await imported(await fillablePdf({ ...scores, ...skills }));
  expect(character.bonuses).toEqual({ all: 1 });
});

it("says which fields it could not believe", async () => {
  const { warned } = await imported(
    await fillablePdf({ ...official, ProfBonus: "+5", Arcana: "2+d4" }),
  );
  expect(warned).toMatch(/proficiency bonus of \+5/);
  expect(warned).toMatch(/Arcana reads "2\+d4"/);
});

it("opens a sheet that is locked against editing, but not one with a password", async () => {
  expect((await imported(await fillablePdf(official, { password: "" }))).modifiers.stealth).toBe(9);
  expect(await refusal(await fillablePdf(official, { password: "secret" }))).toMatch(/password/);
});

it("names the cause when a PDF is no character", async () => {
  expect(await refusal(await fillablePdf({}))).toMatch(/no form fields/);
  expect(await refusal(await fillablePdf({ Invoice: "12" }))).toMatch(/not those of/);
  expect(await refusal(await fillablePdf({ SleightofHand: "" }))).toMatch(/blank/);
  expect(await refusal((await fillablePdf(official)).subarray(0, 2000))).toMatch(/cut off/);
  expect(await refusal("%PDF-1.7\nnothing\n%%EOF")).toMatch(/damaged/);
});

it("refuses a small PDF that unpacks to a huge one", async () => {
  const packed = deflateSync(Buffer.alloc(40 * 2 ** 20));
  const head = `%PDF-1.7\n1 0 obj\n<</Type/ObjStm/N 0/First 0/Filter/FlateDecode/Length ${packed.length}>>\nstream\n`;
  const file = Buffer.concat([
    Buffer.from(head),
    packed,
    Buffer.from("\nendstream\nendobj\n%%EOF"),
  ]);
  expect(await refusal(file)).toMatch(/unpacks to far more/);
});
