import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

export const SCREENS = {
  smallPhone: { width: 360, height: 640 },
  phone: { width: 390, height: 844 },
  tablet: { width: 820, height: 1180 },
  laptop: { width: 1280, height: 800 },
  tv: { width: 1920, height: 1080 },
} as const;

/** Unlike localhost it is no secure context, which is how a phone on the same Wi-Fi finds things. */
export const LAN_HOST = "rollward.test";

const CHROMES = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser"];

function chromeOnPath(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return CHROMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const LAUNCH_OPTIONS: LaunchOptions = {
  executablePath: process.env.CHROME_PATH || chromeOnPath(),
  args: [`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, "--no-proxy-server"],
};
