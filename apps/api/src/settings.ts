import { resolve } from "node:path";
import { originSchema, TUNNELS } from "@rollward/protocol";
import envPaths from "env-paths";
import { z } from "zod";
import { ExplainedError } from "./store/errors";

function urlOf(protocol: RegExp, error: string): z.ZodURL {
  return z.url({ protocol, error, abort: true });
}

const PORT_ERROR = "must be a whole number from 0 to 65535";
const port = z
  .string()
  .regex(/^\d+$/, PORT_ERROR)
  .transform(Number)
  .pipe(z.number().max(65_535, PORT_ERROR));

const PRIVATE_NETWORKS = ["loopback", "linklocal", "uniquelocal"];
const proxyAddress = z.union([
  z.enum(PRIVATE_NETWORKS),
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
]);

// "true" means a proxy on this machine or a private network. Believing every sender would let a
// client on the internet choose its own address.
const trustProxy = z
  .string()
  .transform((text) => {
    const { data: on } = z.stringbool().safeParse(text);
    return on === undefined ? text.split(/\s*,\s*/) : on && PRIVATE_NETWORKS;
  })
  .refine(
    (proxies) => !proxies || z.array(proxyAddress).safeParse(proxies).success,
    "must be true, false or a list of the proxies' addresses",
  );

const NAME_SERVER =
  /^(off|((25[0-5]|(2[0-4]|1\d|[1-9])?\d)(\.(?=\d)|(?=:|$))){4}(:[1-9]\d{0,4})?)$/;

export const DEFAULT_PORT = 3000;

const settingsSchema = z.object({
  port: port.default(DEFAULT_PORT).describe("The port to serve on (3000)"),
  host: z.string().default("0.0.0.0").describe("The address to listen on (every IPv4 address)"),
  dataDir: z
    .string()
    .default(() => envPaths("rollward", { suffix: "" }).data)
    .transform((path) => resolve(path))
    .describe("Where backups and the embedded database are kept"),
  databaseUrl: urlOf(/^postgres(ql)?$/, "must look like postgres://user:password@host/database")
    .optional()
    .describe("Use this PostgreSQL instead of the embedded database"),
  redisUrl: urlOf(/^rediss?$/, "must look like redis://host:6379")
    .optional()
    .describe("Run as one of several nodes, joined by this Redis"),
  publicUrl: originSchema("must be an address with no path, like https://dice.example.org")
    .optional()
    .describe("The address that players open, behind a proxy of your own"),
  share: z
    .enum(TUNNELS, "must be cloudflare or tailscale")
    .optional()
    .describe("Go online at start: cloudflare or tailscale"),
  cloudflaredPath: z.string().optional().describe("The cloudflared to run"),
  tailscalePath: z.string().optional().describe("The tailscale to run"),
  newTables: z
    .enum(["anyone", "host"], "must be anyone or host")
    .optional()
    .describe("Who may start tables: anyone or host (from the internet, the host)"),
  openBrowser: z
    .stringbool("must be on or off")
    .default(true)
    .describe('"off" keeps a start at a terminal from opening the host link'),
  tunnelDns: z
    .string()
    .regex(NAME_SERVER, "must be an IPv4 address, with or without a port, or off")
    .optional()
    .describe("The name server to ask whether a tunnel's name is published"),
  discordApiUrl: urlOf(/^https?$/, "must look like https://discord.com/api")
    .default("https://discord.com/api")
    .describe("Where webhooks are called"),
  trustProxy: trustProxy
    .default(false)
    .describe("Believe forwarded headers: true, or the proxies' addresses"),
  rateLimits: z
    .stringbool("must be on or off")
    .default(true)
    .describe('"off" lifts the rate limits, for load tests'),
  metricsToken: z
    .string()
    .min(16, "must be at least 16 characters long")
    .optional()
    .describe("Serve /metrics to requests that bear this token"),
  logLevel: z
    .enum(
      ["silent", "error", "warn", "info", "debug"],
      "must be silent, error, warn, info or debug",
    )
    .default("warn")
    .describe("silent, error, warn, info or debug (warn)"),
});

/** `trustProxy` is false or a list of addresses and ranges; `publicUrl` is an origin. */
export type Settings = z.infer<typeof settingsSchema>;

/** Each setting under its three names: `dataDir`, `--data-dir` and `DATA_DIR`. */
export const SETTING_NAMES = Object.entries(settingsSchema.shape).map(([key, schema]) => ({
  key,
  flag: key.replace(/[A-Z]/g, "-$&").toLowerCase(),
  variable: key.replace(/[A-Z]/g, "_$&").toUpperCase(),
  description: schema.description,
}));

/** A flag wins over the environment, where a blank value counts as unset. */
export function readSettings(
  env: Record<string, string | undefined>,
  flags: Record<string, unknown> = {},
): Settings {
  const given = SETTING_NAMES.map(({ key, flag, variable }) => [
    key,
    String(flags[flag] ?? env[variable] ?? "").trim() || undefined,
  ]);
  const { data, error } = settingsSchema.safeParse(Object.fromEntries(given));
  if (error) {
    const [issue] = error.issues;
    const name = SETTING_NAMES.find(({ key }) => key === issue?.path[0]);
    throw new ExplainedError(`${name?.variable} (--${name?.flag}) ${issue?.message}.`);
  }
  if (data.redisUrl && !data.databaseUrl) {
    throw new ExplainedError(
      "REDIS_URL needs DATABASE_URL too: several nodes share one PostgreSQL.",
    );
  }
  if (data.redisUrl && data.share) {
    throw new ExplainedError("SHARE is for a single node: several need a proxy and PUBLIC_URL.");
  }
  return data;
}
