import ipaddr from "ipaddr.js";
import type { Settings } from "@/lib/platform/settings";

export type AddressPolicy = Pick<Settings, "allowHosts" | "demo" | "localUrl">;

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");
const NAT64 = ipaddr.parseCIDR("64:ff9b::/96");

export function isPublicAddress(address: string): boolean {
  const ip = ipaddr.process(address);
  if (ip.kind() === "ipv4") return ip.range() === "unicast";
  // On a network with only IPv6, this is how every IPv4 site resolves.
  if (ip.match(NAT64)) return isPublicAddress(ip.toByteArray().slice(12).join("."));
  return ip.range() === "unicast" && ip.match(GLOBAL_IPV6);
}

export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$/g, "");

export const portOf = (url: URL): string => url.port || (url.protocol === "https:" ? "443" : "80");

/** One spelling for a host, so that `127.1` and `127.0.0.1.` are the same. */
function canonical(host: string): string | undefined {
  return URL.parse(`http://${ipaddr.IPv6.isValid(host) ? `[${host}]` : host}`)?.hostname.replace(/\.$/, "");
}

export function isListed(host: string, port: string, allowHosts: string[]): boolean {
  const wanted = canonical(host);
  return allowHosts.some((entry) => {
    const listedPort = ipaddr.IPv6.isValid(entry) ? undefined : /:(\d+)$/.exec(entry)?.[1];
    return wanted !== undefined && canonical(entry) === wanted && (listedPort ?? port) === port;
  });
}

/** Whether a request for `url` may connect to `address`, which its host is or resolves to. */
export function mayConnect(url: URL, address: string, { allowHosts, demo, localUrl }: AddressPolicy): boolean {
  if (isPublicAddress(address)) return true;
  if (demo && url.href.startsWith(new URL("/api/demo/", localUrl).href)) return true;
  return [url.hostname, address].some((host) => isListed(host, portOf(url), allowHosts));
}
