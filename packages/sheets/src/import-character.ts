import { characterSchema, type Imported, LIMITS, type Refusal, refuse } from "@rollward/protocol";
import { skillModifiers } from "@rollward/rules";
import { Draft } from "./draft";
import { readPdf } from "./pdf/read-pdf";
import { readJson } from "./read-json";
import { parseFile } from "./shapes";
import { readText } from "./text/read-text";
import { Unreadable } from "./unreadable";

/** Reads any file or pasted text that holds a character, or says why it cannot. */
export async function importCharacter(bytes: Uint8Array): Promise<Imported | Refusal> {
  if (bytes.length > LIMITS.fileBytes) {
    return refuse("too-large", `A character file can be up to ${LIMITS.fileBytes / 2 ** 20} MB.`);
  }
  try {
    const draft = new Draft();
    await read(bytes, draft);
    const character = parseFile(characterSchema, draft.sheet, "character");
    // As a sheet prints them: what exhaustion costs depends on the table's edition.
    const modifiers = skillModifiers({ ...character, exhaustion: 0 });
    return { character, modifiers, warnings: draft.warnings };
  } catch (error) {
    if (error instanceof Unreadable) return refuse("invalid", error.message);
    throw error;
  }
}

async function read(bytes: Uint8Array, draft: Draft): Promise<void> {
  const head = new TextDecoder().decode(bytes.subarray(0, 1024));
  if (head.includes("%PDF-") && !head.trimStart().startsWith("{")) return readPdf(bytes, draft);

  const text = new TextDecoder().decode(bytes).trim();
  if (text === "") throw new Unreadable("This file is empty.");
  if (head.includes("\0")) {
    throw new Unreadable(
      "This is a picture, an archive or some other file that is not a PDF or UTF-8 text. Use a JSON export or a fillable PDF, or paste your skills.",
    );
  }
  if (/^(<[!?a-z]|\{\\rtf)/i.test(text)) {
    throw new Unreadable(
      "This is a web page or a formatted document, not a character file. Copy the skills from it and paste them instead.",
    );
  }
  // A list of skills may begin with a checkbox: "[x] Athletics +5".
  if (/^(\{|\[\s*[[{"])/.test(text)) readJson(text, draft);
  else if (/\{\s*"/.test(text)) {
    throw new Unreadable(
      "This is JSON with other text before it. Keep only what is between { and }.",
    );
  } else readText(text, draft);
  if (draft.sheet.name.includes("\ufffd")) {
    draft.warn("The file is not saved as UTF-8, so some letters of the name were lost.");
  }
}
