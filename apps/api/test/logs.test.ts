import { expect, onTestFinished, test } from "vitest";
import { startRollward } from "./support/command";
import { listen } from "./support/listener";
import { emptyDatabase } from "./support/stores";

test("the most talkative log holds no token, cookie, link or room code", async () => {
  const database = await emptyDatabase();
  onTestFinished(database.remove);
  const { url, stop } = await startRollward({ ...database.env, LOG_LEVEL: "debug" });
  onTestFinished(() => stop());

  const created = await fetch(`${url}/api/rooms`, { method: "POST" });
  const { code, token } = await created.json();
  const [cookie] = created.headers.get("set-cookie").split(";");
  const headers = { authorization: `Bearer ${token}`, cookie, "content-type": "application/json" };
  const post = (path, body) =>
    fetch(`${url}/api/rooms/${code}${path}`, { method: "POST", headers, body });
  const { secret } = await (await post("/links", '{"seat":"dm"}')).json();
  await post("/links/redeem", JSON.stringify({ secret }));
  await post("/links/redeem", `{"secret":"${secret}"`);
  await post(`/nowhere?token=${token}`, "{}");
  await post("/%zz", "{}");
  await listen(url, { code, token });

  const { stdout, stderr } = await stop();
  expect(stdout).toContain("/api/rooms/:code/links/redeem");
  for (const kept of [code, token, secret, cookie.split("=")[1]])
    expect(stdout + stderr).not.toContain(kept);
});
