import { expect, test } from "vitest";
import { type AddressPolicy, isPublicAddress, mayConnect } from "./address-policy";

const closed: AddressPolicy = { allowHosts: [], demo: false, localUrl: "http://127.0.0.1:3000" };

test.each([
  ...["127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "198.18.0.1"],
  ...["224.0.0.1", "255.255.255.255", "::", "::1", "fe80::1", "fd00::1", "fec0::1", "ff02::1", "::7f00:1"],
  ...["::ffff:10.0.0.1", "::ffff:7f00:1", "64:ff9b::a00:1", "2002:7f00:1::", "2001::1"],
])("%s is private", (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(["8.8.8.8", "172.32.0.1", "2606:4700::1", "::ffff:8.8.8.8", "64:ff9b::808:808"])(
  "%s is public",
  (address) => {
    expect(isPublicAddress(address)).toBe(true);
  },
);

test.each([
  ["erp.lan", "http://erp.lan:81/", "10.0.0.5", true],
  ["erp.lan:81", "http://ERP.lan.:81/", "10.0.0.5", true],
  ["erp.lan:81", "http://erp.lan:82/", "10.0.0.5", false],
  ["erp.lan:80", "http://erp.lan/", "10.0.0.5", true],
  ["erp.lan:80", "https://erp.lan/", "10.0.0.5", false],
  ["erp.lan", "http://x.erp.lan/", "10.0.0.5", false],
  ["10.0.0.5:443", "https://erp.lan/", "10.0.0.5", true],
  ["10.0.0.5", "https://erp.lan/", "10.0.0.50", false],
  ["::1", "http://[::1]:9000/", "::1", true],
  ["[::1]:9000", "http://localhost:9000/", "::1", true],
  ["[::1]:9000", "http://[::1]:9001/", "::1", false],
])("with %s allowed, %s at %s: %s", (entry, url, address, expected) => {
  expect(mayConnect(new URL(url), address, { ...closed, allowHosts: [entry] })).toBe(expected);
});

test("only the demo's own API is exempt, and only while the demo is served", () => {
  const exempt = (url: string, demo = true) => mayConnect(new URL(url), "127.0.0.1", { ...closed, demo });
  expect(exempt("http://127.0.0.1:3000/api/demo/slots")).toBe(true);
  expect(exempt("http://127.0.0.1:3000/api/demo/slots", false)).toBe(false);
  for (const rest of ["3000/api/demo/../v1", "3000/api/demo/%2e%2e/v1", "3000/api/demos", "3000/?/api/demo/"]) {
    expect(exempt(`http://127.0.0.1:${rest}`), rest).toBe(false);
  }
  expect(exempt("http://127.0.0.1:30001/api/demo/slots")).toBe(false);
});
