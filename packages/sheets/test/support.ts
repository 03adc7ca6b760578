import { PDFDocument, PDFName } from "@cantoo/pdf-lib";
import { isRefusal } from "@rollward/protocol";
import { importCharacter } from "../src";

type Source = string | Uint8Array | object;

export function bytesOf(source: Source) {
  if (source instanceof Uint8Array) return source;
  return Buffer.from(typeof source === "string" ? source : JSON.stringify(source));
}

export async function imported(source: Source) {
  const result = await importCharacter(bytesOf(source));
  if (isRefusal(result)) throw new Error(`Refused: ${result.error.message}`);
  return { ...result, warned: result.warnings.join("\n") };
}

export async function refusal(source: Source) {
  const result = await importCharacter(bytesOf(source));
  if (!isRefusal(result)) throw new Error(`Imported: ${JSON.stringify(result)}`);
  return result.error.message;
}

/** Level 5, so a proficiency bonus of 3, with Str −1, Dex +3, Con +1, Int +0, Wis +2 and Cha +4. */
const SCORES = { str: 8, dex: 16, con: 12, int: 10, wis: 14, cha: 18 };

export function foundryActor(system: object = {}, items: object[] = [], rest: object = {}) {
  return {
    name: "Mira",
    type: "character",
    system: {
      abilities: Object.fromEntries(Object.entries(SCORES).map(([key, value]) => [key, { value }])),
      skills: { ste: { value: 1, ability: "dex" } },
      ...system,
    },
    items: [{ name: "Rogue", type: "class", system: { levels: 5 } }, ...items],
    ...rest,
  };
}

export function beyondCharacter(rest: object = {}) {
  return {
    name: "Mira",
    stats: Object.values(SCORES).map((value, index) => ({ id: index + 1, value })),
    classes: [{ level: 5, isStartingClass: true }],
    ...rest,
  };
}

export const PDF_SCORES = Object.fromEntries(
  Object.entries(SCORES).map(([key, value]) => [key.toUpperCase(), String(value)]),
);

/** A one-page form. `true` is a ticked box. */
export async function fillablePdf(
  fields: Record<string, string | boolean>,
  { pageOnly = false, password = undefined as string | undefined, packed = true } = {},
) {
  const document = await PDFDocument.create({ updateMetadata: false });
  const page = document.addPage();
  const form = document.getForm();
  for (const [name, value] of Object.entries(fields)) {
    if (typeof value === "string") {
      const field = form.createTextField(name);
      field.addToPage(page);
      field.setText(value);
    } else {
      const box = form.createCheckBox(name);
      box.addToPage(page);
      if (value) box.check();
    }
  }
  if (pageOnly) document.catalog.delete(PDFName.of("AcroForm"));
  if (password !== undefined) document.encrypt({ ownerPassword: "owner", userPassword: password });
  return document.save({ updateFieldAppearances: false, useObjectStreams: packed });
}
