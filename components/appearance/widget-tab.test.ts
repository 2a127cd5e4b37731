import { expect, test } from "vitest";
import { toOrigin } from "./widget-tab";

test.each([
  ["www.Example.com", "https://www.example.com"],
  ["https://example.com:443/contact?a=1#top", "https://example.com"],
  ["example.com:443/shop", "https://example.com"],
  ["http://example.com/", "http://example.com"],
  ["clínica.mx", "https://xn--clnica-4va.mx"],
  ["localhost:8080/index.html", "http://localhost:8080"],
  ["127.0.0.1:5500", "http://127.0.0.1:5500"],
  ["http://intranet", "http://intranet"],
  ["*", "*"],
  ["shop", undefined],
  ["*.example.com", undefined],
  ["ana@example.com", undefined],
  ["file:///home/ana/index.html", undefined],
  ["javascript:alert(1)", undefined],
])("%s is allowed as %s", (pasted, origin) => {
  expect(toOrigin(pasted)).toBe(origin);
});
