import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { listen } from "./support/listener";
import { startServer, type TestServer } from "./support/server";

const webRoot = mkdtempSync(join(tmpdir(), "rollward-pages-"));
const write = (file, content) => writeFileSync(join(webRoot, file), content);
const page = (name) => `<script src="/a.js"></script><script>start("${name} ✓")</script>`;

let server: TestServer;
beforeAll(async () => {
  mkdirSync(join(webRoot, "_next/static"), { recursive: true });
  for (const name of ["index", "r", "dm", "tv", "campaign", "library", "demo", "404"])
    write(`${name}.html`, page(name));
  write("_next/static/app.js", "app()");
  write("_next/static/app.js.br", brotliCompressSync("app()"));
  write("icon.svg", "<svg/>");
  server = await startServer({ webRoot });
});
afterAll(async () => {
  await server.close();
  rmSync(webRoot, { recursive: true });
});

test.for([
  ["/", "index"],
  ["/r/H4KWR-7XM2Q", "r"],
  ["/r/h4kwr%207xm2q/?fbclid=a.b", "r"],
  ["/dm/X", "dm"],
  ["/tv/X?overlay", "tv"],
  ["/campaign/X", "campaign"],
  ["/library", "library"],
  ["/demo", "demo"],
])("%s is its page, under a policy that runs only that page's scripts", async ([path, name]) => {
  const { status, text, headers } = await server.call("GET", path);
  expect([status, text, headers.get("content-encoding")]).toEqual([200, page(name), "gzip"]);
  const hash = createHash("sha256").update(`start("${name} ✓")`).digest("base64");
  expect(headers.get("content-security-policy")).toContain(`script-src 'self' 'sha256-${hash}';`);
  expect(headers.get("content-security-policy")).toContain("frame-ancestors 'self'");
  expect(headers.get("set-cookie")).toBeNull();
});

test("assets come precompressed, and last only if they are named by their content", async () => {
  const { text, headers } = await server.call("GET", "/_next/static/app.js", {
    headers: { "accept-encoding": "br" },
  });
  expect([text, headers.get("content-encoding")]).toEqual(["app()", "br"]);
  expect(headers.get("cache-control")).toContain("immutable");
  expect(headers.get("vary")).toMatch(/accept-encoding/i);
  expect((await server.call("GET", "/icon.svg")).headers.get("cache-control")).toBe("no-cache");
});

test("a browser that is lost gets the 404 page, and a program a refusal", async () => {
  const headers = { accept: "text/html" };
  expect(await server.call("GET", "/nowhere", { headers })).toMatchObject({
    status: 404,
    text: page("404"),
  });
  for (const path of [
    "/api/nowhere",
    "/_next/static/gone.js",
    "/r.html",
    "/_next/",
    "/..%2fsecret",
    "/%00",
  ]) {
    const { status, body } = await server.call("GET", path);
    expect([Math.floor(status / 100), typeof body.error.message]).toEqual([4, "string"]);
  }
});

test("an upgrade changes the build that pages and sockets are told, and a restart does not", async () => {
  const { code, dm } = await server.table();
  const etag = (await server.call("GET", "/demo")).headers.get("etag");
  async function visit(to) {
    const { status } = await to.call("GET", "/demo", { headers: { "if-none-match": etag } });
    const { build } = await listen(to.url, { code, token: dm.token });
    expect((await to.call("GET", `/api/rooms/${code}/door`)).body.build).toBe(build);
    return [status, etag.includes(build)];
  }
  async function restart() {
    const next = await startServer({ webRoot, store: server.store });
    onTestFinished(() => next.close());
    return next;
  }
  expect(await visit(await restart())).toEqual([304, true]);
  write("r.html", page("newer"));
  expect(await visit(await restart())).toEqual([200, false]);
});
