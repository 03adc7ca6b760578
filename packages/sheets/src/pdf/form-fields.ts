import { constants, inflateSync } from "node:zlib";
import {
  PDFArray,
  type PDFContext,
  PDFDict,
  PDFDocument,
  PDFHexString,
  PDFName,
  PDFNull,
  PDFNumber,
  type PDFObject,
  PDFParser,
  PDFRawStream,
  type PDFRef,
  PDFString,
} from "@cantoo/pdf-lib";
import { compact } from "../names";
import { Unreadable } from "../unreadable";

const MOST_UNPACKED_BYTES = 32 * 2 ** 20;
const LONGEST_VALUE = 20_000;

/** The library unpacks a document's compressed objects without limit. This parser sets one. */
class BoundedParser extends PDFParser {
  #allowance = MOST_UNPACKED_BYTES;
  #depth = 0;

  override async parseDocument(): Promise<PDFContext> {
    const context = await super.parseDocument();
    if (this.#allowance > 0) return context;
    throw new Unreadable("This PDF unpacks to far more than any character sheet does.");
  }

  override parseObject(ref?: PDFRef): PDFObject {
    this.#depth++;
    try {
      const object = super.parseObject(ref);
      return object instanceof PDFRawStream ? this.#unpack(object) : object;
    } catch (error) {
      if (this.#depth > 1) throw error;
      // Left to itself, the library would search the whole file again for each broken object.
      return PDFNull;
    } finally {
      this.#depth--;
    }
  }

  #unpack(object: PDFRawStream): PDFObject {
    const { dict, contents } = object;
    const type = dict.lookup(PDFName.of("Type"));
    if (type === PDFName.of("XRef")) {
      // Objects are found by reading the file through, so the index of them is not needed.
      dict.set(PDFName.of("Index"), PDFArray.withContext(dict.context));
      dict.delete(PDFName.of("Filter"));
    }
    if (type !== PDFName.of("ObjStm") || !dict.delete(PDFName.of("Filter"))) return object;
    try {
      const options = { maxOutputLength: this.#allowance, finishFlush: constants.Z_SYNC_FLUSH };
      const unpacked = inflateSync(contents, options);
      this.#allowance -= unpacked.length;
      return PDFRawStream.of(dict, unpacked);
    } catch (error) {
      if (error instanceof RangeError) this.#allowance = 0;
      // An encrypted file is parsed twice, and its streams only make sense the second time.
      return PDFNull;
    }
  }
}
PDFParser.forBytesWithOptions = (...options): PDFParser => new BoundedParser(...options);

function textOf(value: PDFObject | undefined): string {
  if (value instanceof PDFNumber) return String(value.asNumber());
  if (value instanceof PDFName) return value === PDFName.of("Off") ? "" : value.decodeText();
  if (!(value instanceof PDFString || value instanceof PDFHexString)) return "";
  return value.sizeInBytes() > 4 * LONGEST_VALUE
    ? ""
    : value.decodeText().slice(0, LONGEST_VALUE).trim();
}

function dictsIn(owner: PDFObject | undefined, key: string): PDFDict[] {
  const array = owner instanceof PDFDict && owner.lookup(PDFName.of(key));
  if (!(array instanceof PDFArray)) return [];
  return array
    .asArray()
    .map((_, index) => array.lookup(index))
    .filter((it) => it instanceof PDFDict);
}

async function read(bytes: Uint8Array): Promise<Map<string, string>> {
  // A sheet that is locked against editing is encrypted, with an empty password to open it.
  const options = { password: "", updateMetadata: false, parseSpeed: Number.POSITIVE_INFINITY };
  const { catalog } = await PDFDocument.load(bytes, options);

  // D&D Beyond's fields are only on the pages; the form's own list fills in any that are not.
  const nodes = new Set<PDFDict>([catalog.Pages()]);
  const form = catalog.lookup(PDFName.of("AcroForm"));
  const walk = (): void => {
    for (const node of nodes) {
      for (const child of [...dictsIn(node, "Kids"), ...dictsIn(node, "Annots")]) nodes.add(child);
    }
  };
  walk();
  for (const field of dictsIn(form, "Fields")) nodes.add(field);
  walk();

  const fields = new Map<string, string>();
  for (const node of nodes) {
    const parent = node.lookup(PDFName.of("Parent"));
    const inherited = (key: string): PDFObject | undefined =>
      node.lookup(PDFName.of(key)) ??
      (parent instanceof PDFDict ? parent.lookup(PDFName.of(key)) : undefined);
    const name = compact(textOf(inherited("T")));
    if (name && !fields.get(name)) fields.set(name, textOf(inherited("V") ?? inherited("AS")));
  }
  return fields;
}

/** A PDF's form fields, by compact name. An empty field or an unticked box is "". */
export async function formFields(bytes: Uint8Array): Promise<Map<string, string>> {
  // Later parts of a PDF replace earlier ones, so half a file can show out-of-date numbers.
  if (!new TextDecoder().decode(bytes.subarray(-2048)).includes("%%EOF")) {
    throw new Unreadable("This PDF is cut off before its end. Download or save it again.");
  }
  try {
    return await read(bytes);
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(
      /password/i.test(String(error))
        ? "This PDF needs a password. Save a copy without one."
        : "This PDF is damaged. Download or save it again.",
    );
  }
}
