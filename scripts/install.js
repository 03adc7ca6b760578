// Installs the dependencies unless they are in place. It runs before tsx exists, hence JavaScript.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {};
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Rollward needs Node 20.19 or newer, and this is ${process.versions.node}.`);
  process.exit(1);
}

const installed = packagesIn("node_modules/.package-lock.json");
const missing = Object.entries(packagesIn("package-lock.json")).some(
  ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
);

if (missing) {
  console.log("Installing dependencies. This happens once, and takes about a minute.");
  // During `npm install --global` of a git URL, these would send this install elsewhere too.
  const inherited = /^npm_config_(global|location|prefix|install_links)$/i;
  const env = Object.entries(process.env).filter(([name]) => !inherited.test(name));
  const { status } = spawnSync(
    "npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error",
    { shell: true, stdio: "inherit", env: Object.fromEntries(env) },
  );
  process.exit(status ?? 1);
}
