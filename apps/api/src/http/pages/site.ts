import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { policyFor, type SetHeaders } from "./security-headers";

export interface Page {
  html: string;
  gzipped: Buffer;
  setPolicy: SetHeaders;
}

/** The web app as Next exported it. */
export interface Site {
  /** Absent while the pages are not built; the API works without them. */
  root?: string;
  /** By file name: `index`, `r`, `404` and so on. */
  pages: Map<string, Page>;
  /** The same on every node of one release, and different after an upgrade. */
  build: string;
}

export async function readSite(webRoot: string | undefined, version: string): Promise<Site> {
  const root = webRoot && existsSync(webRoot) ? webRoot : undefined;
  const pages = new Map<string, Page>();
  // A page names its scripts by their content, so the pages' text stands for the whole build.
  const build = createHash("sha256").update(version);
  if (root) {
    for (const file of (await readdir(root)).filter((name) => name.endsWith(".html")).sort()) {
      const html = await readFile(join(root, file), "utf8");
      build.update(html);
      pages.set(basename(file, ".html"), {
        html,
        gzipped: gzipSync(html),
        setPolicy: policyFor(html),
      });
    }
  }
  return { root, pages, build: build.digest("hex").slice(0, 16) };
}
