import { describe, expect, it } from "vitest";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { evaluate, pathsIn, render, renderValue, type Scope, type Values } from "./render";

const scope = (values: Values, args?: Values): Scope => ({
  values,
  args,
  language: "es",
  timeZone: "America/Mexico_City",
  now: new Date("2030-03-10T03:00:00Z"),
});

describe("templates", () => {
  it("inserts a value once, as text", () => {
    const values = { año: "{{secret}} $& {% include 'x' %}", secret: "hidden" };
    expect(render("{{año}} {% raw %}", scope(values))).toBe("{{secret}} $& {% include 'x' %} {% raw %}");
  });

  it("keeps the type of a lone placeholder", () => {
    const input = { total: "{{ order.total }}", label: "Total: {{order.total}}" };
    expect(renderValue(input, scope({ order: { total: 12 } }))).toEqual({ total: 12, label: "Total: 12" });
  });

  it.each([
    ["'2030-03-01' | days_since", "8"],
    ["'2030-03-11' | days_until", "2"],
    ["'2030-03-01' | date", "1 de marzo de 2030"],
    ["'2030-03-01T03:00:00Z' | date", "28 de febrero de 2030"],
    ["'2030-03-01T09:30' | time", "9:30"],
    ["15000.5 | money: 'EUR'", "15.000,50\u00a0€"],
    ["items | count", "2"],
    ["0.1 | plus: 0.2", "0.3"],
    ["1798000000 | datetime", expect.stringMatching(/^22 de diciembre de 2026.* 22:26$/)],
    ["'1798000000000' | date", "22 de diciembre de 2026"],
    ["'2026-12-05 03:00:00+00' | time", "21:00"],
    ["'2026-12-05 03:00:00.123456-03' | time", "0:00"],
    ["'2030-03-01 03:00:00 UTC' | days_since", "9"],
    ["1899342000 | days_since", "0"],
    ["'2030-02-30' | date", "2030-02-30"],
    ["'2030-04-31T10:00:00Z' | days_since", ""],
    ["20300301 | date", "20300301"],
    ["'1,250.00' | times: 2", "2500"],
    ["'1.250,50 €' | plus: '$10'", "1260.5"],
    ["'USD 1 250' | minus: '12,5'", "1237.5"],
    ["'-$5.00' | abs", "5"],
    ["'1,250.00' | money: 'EUR'", "1250,00\u00a0€"],
    ["'1,250' | plus: 1", ""],
    ["'N/A' | times: 2", ""],
    ["'' | round", ""],
    ["missing | plus: 5 | money", ""],
    ["5 | plus: missing", ""],
    ["5 | divided_by: 0", ""],
    ["missing | default: 0 | plus: 5", "5"],
    ["items | sum", "3"],
    ["items | sum: 'price'", ""],
    ["missing | sum", ""],
    ["missing.path", ""],
    ["items.constructor", ""],
    ["items | no_such_filter", ""],
  ])("renders %s", (expression, expected) => {
    expect(render(`{{ ${expression} }}`, scope({ items: [1, 2] }))).toEqual(expected);
  });

  it.each([
    ["MX", "MXN", "$12,999.50"],
    ["AR", "ARS", "$\u00a012.999,50"],
  ])("writes money as %s does", (country, currency, expected) => {
    const definition = definitionSchema.parse({ name: "Tienda", country });
    expect(render(`{{ 12999.5 | money: "${currency}" }}`, { ...scope({}), ...definition })).toBe(expected);
  });

  it("never lets an argument answer for a trusted path", () => {
    expect(evaluate("user.id", scope({}, { user: { id: "forged" } }))).toBeUndefined();
    expect(evaluate("user", scope({ user: { id: "1" } }, { user: "ana" }))).toBe("ana");
  });

  it("lists what an expression reads", () => {
    expect(pathsIn("results.find-order.total | plus: fee")).toEqual([["results", "find-order", "total"], ["fee"]]);
    expect(pathsIn("a | no_such_filter")).toBeUndefined();
  });
});
