import { expect, it, onTestFinished, vi } from "vitest";
import { log } from "@/lib/platform/log";
import { readSettings } from "@/lib/platform/settings";
import { clientAddress } from "./client-address";

const CLIENT = "203.0.113.7";
const PUBLIC_PEER = "93.184.216.34";
const https = { CAUCE_URL: "https://cauce.example.com", HOST: "0.0.0.0" };

it("tells the operator, once, that it ignored a forwarded address", () => {
  const warn = vi.spyOn(log(), "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  for (const _ of [1, 2]) expect(clientAddress("127.0.0.1", CLIENT, readSettings({}))).toBe("127.0.0.1");
  expect(warn.mock.calls).toEqual([[{}, expect.stringContaining("CAUCE_TRUST_PROXY")]]);
});

it.each([
  ["an https address needs a proxy", https, "::ffff:172.18.0.2", `10.9.9.9, ${CLIENT}`, CLIENT],
  ["so does a public one served on loopback", { CAUCE_URL: "http://cauce.example.com" }, "127.0.0.1", CLIENT, CLIENT],
  ["a peer on the internet is not that proxy", https, PUBLIC_PEER, CLIENT, PUBLIC_PEER],
  ["plain HTTP may be direct", { ...https, CAUCE_URL: "http://10.0.0.1:3000" }, "10.0.0.5", CLIENT, "10.0.0.5"],
  ["off is off", { ...https, CAUCE_TRUST_PROXY: "off" }, "127.0.0.1", CLIENT, "127.0.0.1"],
  ["on believes any peer", { CAUCE_TRUST_PROXY: "on" }, PUBLIC_PEER, `10.9.9.9, ${CLIENT}`, CLIENT],
  ["two proxies", { CAUCE_TRUST_PROXY: "2" }, "127.0.0.1", `10.9.9.9, ${CLIENT}, ${PUBLIC_PEER}`, CLIENT],
  ["a port is dropped", https, "127.0.0.1", `${CLIENT}:5000`, CLIENT],
  ["IPv6 counts by network", https, "::1", "[2001:DB8:1:2:3::4]:5000", "2001:db8:1:2::"],
  ["what is no address is passed over", https, "127.0.0.1", "unknown", "127.0.0.1"],
])("finds the client: %s", (_, environment, peer, forwardedFor, expected) => {
  expect(clientAddress(peer, forwardedFor, readSettings(environment))).toBe(expected);
});
