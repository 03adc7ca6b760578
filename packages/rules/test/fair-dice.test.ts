import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { seededRoller } from "../src";

const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => 255 - byte);

test.each([4, 6, 8, 10, 12, 20])(
  "of the 256 bytes, a d%i takes the same number for each face",
  (sides) => {
    const roll = seededRoller(() => everyByte, "seed", "entropy");
    const each = Math.floor(256 / sides);
    const counts = new Array(sides).fill(0);
    for (let rolled = 0; rolled < each * sides * 3; rolled++) counts[roll(sides) - 1]++;
    expect(counts).toEqual(new Array(sides).fill(each * 3));
  },
);

test("faces are the bytes of HMAC-SHA256 under the seed, block after block", () => {
  const hmac = (key, message) => createHmac("sha256", key).update(message).digest();
  const bytes = [...hmac("seed", "entropy:0"), ...hmac("seed", "entropy:1")];
  const faces = bytes.filter((byte) => byte < 240).map((byte) => (byte % 20) + 1);
  const roll = seededRoller(hmac, "seed", "entropy");
  expect(faces.map(() => roll(20))).toEqual(faces);
});
