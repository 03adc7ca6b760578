/** `licences.ts FILE` writes the licences of this app's dependencies, which its bundle must carry. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  license?: string;
  author?: string | { name: string };
  dependencies?: Record<string, string>;
}

const manifestIn = (directory: string): Manifest =>
  JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));

// Not `require.resolve`, since many packages do not export their package.json.
function locate(name: string, from: string): string {
  const folders = createRequire(join(from, "package.json")).resolve.paths(`${name}/`) ?? [];
  const directory = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!directory) throw new Error(`${from} depends on ${name}, which is not installed.`);
  return directory;
}

function notice(directory: string, { name, version, license, author }: Manifest): string {
  const holder = typeof author === "object" ? author.name : author;
  const texts = readdirSync(directory, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(directory, entry.name), "utf8").trim());
  return [[`${name} ${version}`, license, holder].filter(Boolean).join(", "), ...texts].join(
    "\n\n",
  );
}

const notices = new Set<string>();
// A set's loop also visits what is added along the way.
const packages = new Set([process.cwd()]);
for (const directory of packages) {
  const manifest = manifestIn(directory);
  if (!manifest.private) notices.add(notice(directory, manifest));
  for (const name of Object.keys(manifest.dependencies ?? {}))
    packages.add(locate(name, directory));
}

const [file = "licences.txt"] = process.argv.slice(2);
writeFileSync(file, `${[...notices].sort().join(`\n\n${"-".repeat(80)}\n\n`)}\n`);
