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
