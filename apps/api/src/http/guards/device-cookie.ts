import type { IncomingHttpHeaders } from "node:http";
import { parseCookie, stringifySetCookie } from "cookie";
import { hashSecret, looksLikeSecret } from "./secrets";

export const DEVICE_COOKIE = "rollward-device";
/** The longest that browsers allow. Every visit to a table starts it afresh. */
const LIFETIME_SECONDS = 400 * 24 * 60 * 60;

export function deviceSecretOf({ cookie = "" }: IncomingHttpHeaders): string | undefined {
  const secret = parseCookie(cookie)[DEVICE_COOKIE];
  return secret && looksLikeSecret(secret) ? secret : undefined;
}

/** The hash by which the sender's device is known, if it has a cookie. */
export function deviceOf(headers: IncomingHttpHeaders): string | undefined {
  const secret = deviceSecretOf(headers);
  return secret && hashSecret(secret);
}

/** `secure` only over https: on a plain-http LAN address a browser would drop the cookie. */
export function deviceCookie(secret: string, secure: boolean): string {
  return stringifySetCookie(DEVICE_COOKIE, secret, {
    path: "/",
    maxAge: LIFETIME_SECONDS,
    httpOnly: true,
    sameSite: "lax",
    secure,
  });
}
