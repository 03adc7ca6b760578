import { createHash } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import helmet, { contentSecurityPolicy } from "helmet";

export type SetHeaders = (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

const DIRECTIVES = {
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'"],
  // React and the dialogs position things with inline styles. No style can fetch from elsewhere.
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", "data:", "blob:"],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  // The demo shows the dashboard and a phone in frames.
  frameAncestors: ["'self'"],
};

export const securityHeaders: SetHeaders = helmet({
  contentSecurityPolicy: { useDefaults: false, directives: DIRECTIVES },
  referrerPolicy: { policy: "same-origin" },
  // These need https, which a LAN address lacks. Where there is https, HSTS is the proxy's to set.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** The policy for a built page, which lets that page's own inline scripts run and no others. */
export function policyFor(html: string): SetHeaders {
  const hashes = [...html.matchAll(/<script\b[^>]*>(.*?)<\/script>/gs)].flatMap(([, script]) =>
    script ? `'sha256-${createHash("sha256").update(script).digest("base64")}'` : [],
  );
  return contentSecurityPolicy({
    useDefaults: false,
    directives: { ...DIRECTIVES, scriptSrc: ["'self'", ...new Set(hashes)] },
  });
}
