import type { LaunchOptions } from "@playwright/test";
import { findChrome } from "../../scripts/chrome";

export const SCREENS = {
  smallPhone: { width: 360, height: 640 },
  phone: { width: 390, height: 844 },
  tablet: { width: 820, height: 1180 },
  laptop: { width: 1280, height: 800 },
  tv: { width: 1920, height: 1080 },
} as const;

/** Unlike localhost it is no secure context, which is how a phone on the same Wi-Fi finds things. */
export const LAN_HOST = "rollward.test";

export const LAUNCH_OPTIONS = {
  executablePath: findChrome(),
  args: [`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, "--no-proxy-server", "--disable-gpu"],
} satisfies LaunchOptions;
