import { execFileSync } from "node:child_process";
import dns from "node:dns/promises";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import net, { type AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import tls from "node:tls";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { watchedFetch } from "@/lib/model/providers/watched-fetch";
import { readSettings, settings } from "@/lib/platform/settings";
import { guardedFetch } from "./guarded-fetch";
import { proxyFor } from "./proxy";

const request =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=shop.test -keyout - -addext subjectAltName=DNS:shop.test";
const pem = execFileSync("openssl", request.split(" "), { stdio: "pipe" });

async function portOf(server: net.Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

const shop = https.createServer({ key: pem, cert: pem }, ({ url, headers }, response) => {
  if (url === "/away") response.writeHead(302, { location: `https://127.0.0.1:${proxyPort}/` });
  response.end(`${headers.host} ${headers["proxy-authorization"]}`);
});
const port = await portOf(shop);
const url = `https://shop.test:${port}`;

const tunnels: unknown[] = [];
/** Whatever it is asked for, it connects only to the shop. */
const proxy = http.createServer().on("connect", ({ url: target, headers }, socket) => {
  if (headers["proxy-authorization"] !== `Basic ${btoa("ana:p@ss")}`) return socket.end("HTTP/1.1 407 Who?\r\n\r\n");
  tunnels.push(target);
  socket.write("HTTP/1.1 200 OK\r\n\r\n");
  pipeline(socket, net.connect(port, "127.0.0.1"), socket, () => {});
});
const proxyPort = await portOf(proxy);

function configure(environment: Record<string, string>) {
  const { proxy, allowHosts } = readSettings({ HTTPS_PROXY: `ana:p%40ss@127.0.0.1:${proxyPort}`, ...environment });
  Object.assign(settings(), { proxy, allowHosts });
}
const byAddress = { CAUCE_ALLOW_HOSTS: `127.0.0.1:${port}` };
const read = async (address = url) => (await guardedFetch(address)).text();

beforeEach(() => {
  vi.restoreAllMocks();
  tunnels.length = 0;
  vi.spyOn(dns, "lookup").mockResolvedValue([{ address: "127.0.0.1", family: 4 }] as never);
  const { connect } = tls;
  vi.spyOn(tls, "connect").mockImplementation((options: unknown) => connect({ ...(options as object), ca: pem }));
});
afterAll(() => {
  shop.close().closeAllConnections();
  proxy.close();
});

test("the tunnel goes to the address that was checked, and the certificate must still be the site's", async () => {
  configure(byAddress);
  expect(await read()).toBe(`shop.test:${port} undefined`);
  expect(tunnels).toEqual([`127.0.0.1:${port}`]);
  await expect(read(`https://other.test:${port}`)).rejects.toHaveProperty("cause.code", "ERR_TLS_CERT_ALTNAME_INVALID");
});

test("the proxy is never asked for a private address, even after a redirect", async () => {
  configure({});
  await expect(read()).rejects.toThrow("private address");
  expect(tunnels).toEqual([]);
  configure(byAddress);
  await expect(read(`${url}/away`)).rejects.toThrow("private address");
  expect(tunnels).toHaveLength(1);
});

test("only a name that the operator has allowed, or the operator's provider, is left for the proxy to resolve", async () => {
  vi.spyOn(dns, "lookup").mockRejectedValue(new Error("ENOTFOUND"));
  configure({});
  await expect(read()).rejects.toThrow("CAUCE_ALLOW_HOSTS");
  const post = watchedFetch({ guarded: false, silenceMs: 60_000, responseMs: 60_000 });
  expect(await (await post(url, {}, {})).text()).toContain("shop.test");
  configure({ CAUCE_ALLOW_HOSTS: "shop.test" });
  await read();
  expect(tunnels).toEqual(Array(2).fill(`shop.test:${port}`));
});

test("a proxy's refusal is named, and nothing counts as sent", async () => {
  configure({ ...byAddress, HTTPS_PROXY: `http://127.0.0.1:${proxyPort}` });
  const onConnect = vi.fn();
  await expect(guardedFetch(url, { method: "POST", onConnect })).rejects.toThrow(/HTTPS_PROXY.*407/);
  expect(onConnect).not.toHaveBeenCalled();
});

test.each([
  ["https://api.shop.test", "", true],
  ["http://api.shop.test", "", false],
  ["https://localhost", "", false],
  ["https://api.shop.test", "a.test, .SHOP.test", false],
  ["https://myshop.test", "shop.test", true],
  ["https://shop.test", "shop.test:8443", true],
  ["https://shop.test", "shop.test:443", false],
  ["https://10.1.2.3", "::1,10.0.0.0/8", false],
  ["https://shop.test", "*", false],
])("%s with NO_PROXY=%s uses the proxy: %s", (address, no_proxy, isProxied) => {
  configure({ HTTPS_PROXY: "", https_proxy: "http://proxy.test:3128", no_proxy });
  expect(proxyFor(new URL(address)) !== undefined).toBe(isProxied);
});
