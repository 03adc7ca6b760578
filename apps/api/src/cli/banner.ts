import { isIPv6 } from "node:net";
import { styleText } from "node:util";
import type { Share } from "@rollward/protocol";
import { renderUnicodeCompact } from "uqr";
import type { Settings } from "../settings";

const WHO_CAN_JOIN: Record<Share["reach"], string> = {
  public: "Players anywhere",
  network: "Players on this network",
  "this-computer": "Only this computer",
};

function localAddress({ host, port }: Settings): string {
  if (host === "0.0.0.0" || host === "::") return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** White on black whatever the terminal's theme, since not every camera reads an inverted code. */
function qrCode(address: string): string[] {
  const lines = renderUnicodeCompact(address, { border: 2 }).split("\n");
  return lines.map((line) =>
    process.stdout.isTTY ? styleText(["whiteBright", "bgBlack"], line) : line,
  );
}

export function banner(settings: Settings, { origin, reach }: Share): string {
  const { databaseUrl, dataDir } = settings;
  return [
    `Rollward is ready at ${localAddress(settings)}`,
    `Data is kept in ${databaseUrl ? `PostgreSQL at ${new URL(databaseUrl).host}` : dataDir}`,
    `${WHO_CAN_JOIN[reach]} can open ${origin}`,
    ...(reach === "this-computer" ? [] : ["", ...qrCode(origin), ""]),
    ...(reach === "public"
      ? []
      : ["For friends elsewhere, run a tunnel and give its address as PUBLIC_URL."]),
  ].join("\n");
}
