import { expect, test } from "vitest";
import { shareFor } from "../src/http/share";

test.for([
  [
    "localhost gives way to the Wi-Fi",
    {},
    "http://localhost:3000",
    "http://192.168.1.7:3000",
    "network",
  ],
  [
    "a loopback HOST reaches nobody",
    { host: "127.0.0.1" },
    "http://localhost:3000",
    "http://127.0.0.1:3000",
    "this-computer",
  ],
  ["a LAN name stands", {}, "http://den.local:3000", "http://den.local:3000", "network"],
  ["a router's name is not public", {}, "http://den.fritz.box", "http://den.fritz.box", "network"],
  ["a tunnel stands", {}, "https://a.example.org", "https://a.example.org", "public"],
  [
    "PUBLIC_URL wins",
    { publicUrl: "https://b.example.org" },
    "http://10.0.0.2",
    "https://b.example.org",
    "public",
  ],
])("in links to share, %s", ([, settings, opened, origin, reach]) => {
  const at = (address) => [{ address, family: "IPv4", internal: false }];
  const interfaces = { docker0: at("172.17.0.1"), en1: at("169.254.3.3"), en0: at("192.168.1.7") };
  expect(
    shareFor(
      { host: "0.0.0.0", port: 3000, ...settings },
      { opened: new URL(opened), from: "192.168.1.9" },
      interfaces,
    ),
  ).toEqual({ origin, reach });
});
