import { expect, it } from "vitest";
import type { Comparison } from "@/lib/definition/schema/procedure";
import { holds } from "./conditions";

const values = {
  total: 100,
  code: "007",
  mail: "Ana@X.co",
  city: "Logroño, España y Bogotá",
  paid: true,
  at: "2030-05-06T10:00",
  tags: ["vip", 2],
  none: [],
};
const scope = { values, language: "es", timeZone: "UTC", now: new Date() } as const;

it.each<[string, Comparison["op"], unknown, boolean]>([
  ["total", "eq", "100", true],
  ["code", "eq", "7", false],
  ["mail", "eq", "ana@x.co", true],
  ["city", "eq", "logroño, españa y bogota", true],
  ["city", "contains", "BOGOTA", true],
  ["city", "contains", "logron", false],
  ["paid", "eq", "true", true],
  ["absent", "eq", "{{other}}", false],
  ["absent", "ne", "{{other}}", true],
  ["total", "gt", "99.5", true],
  ["total", "lte", "", false],
  ["absent", "lt", 1, false],
  ["at", "gte", "2030-05-06", true],
  ["at", "gt", "2030-05-06", false],
  ["tags", "contains", "2", true],
  ["mail", "contains", "{{absent}}", false],
  ["none", "missing", undefined, true],
  ["tags | count", "eq", 2, true],
])("%s %s %s", (variable, op, value, expected) => {
  expect(holds({ variable, op, value }, scope, new Map())).toBe(expected);
});

it.each<[unknown, Comparison["op"], unknown, boolean | undefined]>([
  // It is 10:00 in Mexico City, and 16:00 in UTC.
  ["2030-05-06T14:00:00Z", "gt", "{{now}}", false],
  ["2030-05-06T09:30:00-07:00", "gt", "{{now}}", true],
  ["2030-05-06 16:00:30+00", "eq", "{{now}}", true],
  ["2030-05-06 10:30", "gt", "{{now}}", true],
  [Date.parse("2030-05-06T15:00Z") / 1000, "lt", "{{now}}", true],
  ["2030-05-07T03:00:00Z", "gt", "2030-05-06", false],
  ["2030-05-06T12:00:00+02:00", "lt", "2030-05-06T11:00:00Z", true],
  ["2030-05-06T12:00:00+02:00", "eq", "2030-05-06T10:00:00.000Z", true],
  ["2030-05-06T14:00:00Z", "lt", "09:00", true],
  ["09:30", "lt", "10:00", true],
  ["1,250.00", "gt", 500, true],
  ["$1,250.00", "eq", 1250, true],
  ["08015", "eq", 8015, true],
  ["on request", "gt", 500, undefined],
  ["tomorrow", "lte", "{{now}}", undefined],
])("%s %s %s, for an agent in Mexico", (x, op, value, expected) => {
  const place = { language: "es", country: "MX", timeZone: "America/Mexico_City" } as const;
  const there = { ...place, now: new Date("2030-05-06T16:00:10Z"), values: { x, now: "2030-05-06T10:00" } };
  expect(holds({ variable: "x", op, value }, there, new Map())).toBe(expected);
});
