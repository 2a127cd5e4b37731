import fc from "fast-check";
import { expect, test } from "vitest";
import { createScrubber } from "./create-scrubber";

const secret = 'k3y/"ñ+ &<x>?~~~9f8e';
const scrub = createScrubber([secret, ""]);

test.each([
  secret,
  encodeURIComponent(secret),
  encodeURIComponent(secret).toLowerCase(),
  encodeURIComponent(encodeURIComponent(secret)),
  encodeURI(secret),
  String(new URLSearchParams({ k: secret })).slice(2),
  JSON.stringify(secret).slice(1, -1),
  String.raw`k3y\/\"\u00f1+ \u0026\u003cx\u003e?~~~9f8e`,
  "k3y/&quot;&#241;+ &amp;&lt;x&gt;?~~~9f8e",
  Buffer.from(secret).toString("base64"),
])("masks %s", (echo) => {
  expect(scrub(`Bad key [${echo}].`)).toBe("Bad key [[secret]].");
});

test("masks a secret wherever it sits inside base64", () => {
  const encoding = fc.constantFrom("base64" as const, "base64url" as const);
  fc.assert(
    fc.property(fc.string(), fc.string(), encoding, (before, after, as) => {
      expect(scrub(Buffer.from(before + secret + after).toString(as))).toContain("[secret]");
    }),
    { seed: 1 },
  );
});

test("leaves other text alone, and masks the whole of a secret that starts with another", () => {
  expect(createScrubber(["abc.123", "abc.123456"])("abcx123 abc.123456")).toBe("abcx123 [secret]");
});

test("copes with a secret as long as a private key", () => {
  const key = Buffer.from(Array.from({ length: 6000 }, (_, i) => (i * i) % 251)).toString("base64");
  expect(createScrubber([key])(`(${key})`)).toBe("([secret])");
});

test.each([
  ["admin", "La administración del admin de badminton", "La administración del admin de badminton"],
  ["admin", "Invalid API key: admin", "Invalid API key: [secret]"],
  ["admin", "La contraseña «admin» caducó", "La contraseña «[secret]» caducó"],
  ["admin", "admin is not a valid token", "[secret] is not a valid token"],
  ["admin", "<apiKey>admin</apiKey><role>admin</role>", "<apiKey>[secret]</apiKey><role>admin</role>"],
  ["admin", "Bearer%20admin, YWRtaW4=", "Bearer%20[secret], [secret]"],
  ["admin", "https://ana:admin@shop.example", "https://ana:[secret]@shop.example"],
  ["1234", "Pedido 1234 por 1234.50 €, PIN 1234", "Pedido 1234 por 1234.50 €, PIN [secret]"],
  ["hunter2", "hunter2 and hunter25", "[secret] and hunter25"],
  ["12345678", "Tel. 612345678 o 12345678", "Tel. 612345678 o [secret]"],
  ["contrato", "contratos", "contratos"],
])("with the secret %s, %j reads %j", (value, text, scrubbed) => {
  expect(createScrubber([value])(text)).toBe(scrubbed);
});
