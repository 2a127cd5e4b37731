import { describe, expect, it } from "vitest";
import { definitionSchema } from "../schema/definition";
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
    ["missing.path", ""],
    ["items.constructor", ""],
    ["items | no_such_filter", ""],
  ])("renders %s", (expression, expected) => {
    expect(render(`{{ ${expression} }}`, scope({ items: [1, 2] }))).toBe(expected);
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
