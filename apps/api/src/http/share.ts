import { networkInterfaces } from "node:os";
import type { Share } from "@rollward/protocol";
import ipaddr from "ipaddr.js";

const LOCAL_NAME = /^[^.]+$|\.(local|lan|home|internal|home\.arpa)$/;
/** Containers, virtual machines and VPNs have private addresses that no phone can reach. */
const VIRTUAL_INTERFACE =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|utun|tun|wg|zt)|virtual|vmware/i;

function reachOf(host: string): Share["reach"] {
  const name = host.replace(/^\[|\]$/g, "");
  if (!ipaddr.isValid(name)) {
    if (name === "localhost" || name.endsWith(".localhost")) return "this-computer";
    return LOCAL_NAME.test(name) ? "network" : "public";
  }
  const range = ipaddr.process(name).range();
  if (range === "loopback" || range === "unspecified") return "this-computer";
  return range === "unicast" ? "public" : "network";
}

function shareAt({ origin, hostname }: URL): Share {
  return { origin, reach: reachOf(hostname) };
}

/** This computer's address on its Wi-Fi or cable. */
function networkAddress(interfaces: ReturnType<typeof networkInterfaces>): string | undefined {
  const addresses = Object.entries(interfaces)
    .filter(([name]) => !VIRTUAL_INTERFACE.test(name))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .filter((address) => ipaddr.parse(address).range() !== "linkLocal");
  return addresses.find((address) => address.startsWith("192.168.")) ?? addresses[0];
}

/**
 * The origin to put in a link for someone else. The one that the DM `opened` will do, unless it is
 * localhost, which on a player's phone would mean that phone.
 */
export function shareFor(
  { host, port, publicUrl }: { host: string; port: number; publicUrl?: string },
  { opened, from = "" }: { opened?: URL | null; from?: string } = {},
  interfaces = networkInterfaces(),
): Share {
  if (publicUrl) return shareAt(new URL(publicUrl));
  if (opened && reachOf(opened.hostname) !== "this-computer") {
    // Routers hand out names that look public, like den.fritz.box. A tunnel would be https.
    const atHome =
      opened.protocol === "http:" && ipaddr.isValid(from) && reachOf(from) === "network";
    return atHome ? { origin: opened.origin, reach: "network" } : shareAt(opened);
  }
  const everywhere = host === "0.0.0.0" || host === "::";
  const address = (everywhere ? networkAddress(interfaces) : host) ?? "localhost";
  return shareAt(new URL(`http://${address.includes(":") ? `[${address}]` : address}:${port}`));
}
