import ipaddr from "ipaddr.js";
import { warnRarely } from "@/lib/platform/log";
import type { Settings } from "@/lib/platform/settings";

/** Some proxies add the client's port, as `192.0.2.1:5000` or `[2001:db8::1]:5000`. */
function readAddress(text = "") {
  const bare = text.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

/** Whom a request counts against: the socket's peer or, behind proxies, the client that they report. */
export function clientAddress(
  socketAddress: string | undefined,
  forwardedFor: string | undefined,
  { trustedProxies, looksProxied }: Pick<Settings, "trustedProxies" | "looksProxied">,
): string {
  const peer = readAddress(socketAddress);
  const isNearby = peer?.range() !== "unicast";
  const proxies = trustedProxies ?? (looksProxied && isNearby ? 1 : 0);
  if (forwardedFor && proxies === 0 && trustedProxies === undefined) {
    warnRarely(
      "X-Forwarded-For was ignored. If a proxy sent it, everyone behind it shares one address's limits: set CAUCE_TRUST_PROXY=on.",
    );
  }
  // Each proxy appends one entry. Those before them came from the client.
  const client = (proxies > 0 && readAddress(forwardedFor?.split(",").slice(-proxies)[0])) || peer;
  if (!(client instanceof ipaddr.IPv6)) return client?.toString() ?? "unknown";
  // One IPv6 connection comes with a whole /64 to pick addresses from.
  return new ipaddr.IPv6([...client.parts.slice(0, 4), 0, 0, 0, 0]).toString();
}
