import { expect, test } from "vitest";
import { argumentsToSend, checkArguments } from "./arguments";
import { stringifyExact } from "./exact-json";
import type { Parameters, Property } from "./schema/tool";

const [integer, string, boolean] = [{ type: "integer" }, { type: "string" }, { type: "boolean" }];
const object = (properties: object) => ({ type: "object", properties });
const refund = {
  oneOf: [
    object({ kind: { enum: ["voucher"] }, reference: integer, amount: integer }),
    object({ kind: { enum: ["bank"] }, reference: string, amount: integer }),
  ],
};
const line = object({ note: string, quantity: integer, gift: boolean, until: { type: ["string", "null"] } });
const LONG = "9007199254740993";

const holding = (value: Property): Parameters => ({ type: "object", properties: { value }, $defs: { line } });

test.each<[Property, unknown, string]>([
  [refund, { kind: "bank", reference: "00451" }, '{"kind":"bank","reference":"00451"}'],
  [refund, { kind: "bank", reference: "00451", amount: "5" }, '{"kind":"bank","reference":"00451","amount":5}'],
  [refund, { kind: "bank", reference: LONG }, `{"kind":"bank","reference":"${LONG}"}`],
  [refund, { kind: "voucher", reference: LONG }, `{"kind":"voucher","reference":${LONG}}`],
  [{ anyOf: [object({ a: integer, b: integer }), object({ b: integer })] }, { a: "01", b: "2" }, '{"a":"01","b":2}'],
  [{ anyOf: [integer, string] }, "007", '"007"'],
  [{ anyOf: [integer, { type: "null" }] }, `-${LONG}`, `-${LONG}`],
  [line, { note: null, quantity: null, gift: null, until: null }, '{"until":null}'],
  [{ type: "array", items: { $ref: "#/$defs/line" } }, [{ quantity: "2", gift: null }], '[{"quantity":2}]'],
  [{ allOf: [line] }, { note: 5, gift: "false" }, '{"note":"5","gift":false}'],
  [{ type: "array", items: integer, uniqueItems: true }, [LONG, "9007199254740992"], `[${LONG},9007199254740992]`],
  [{ type: "object", additionalProperties: { type: "number" } }, { "a/b": "12.50" }, '{"a/b":12.5}'],
  [{ type: "integer", format: "int64" }, "9223372036854775807", "9223372036854775807"],
])("%j sends %j as %s", (schema, value, sent) => {
  const parameters = holding(schema);
  const { args, faults } = checkArguments(parameters, { value });
  expect(faults).toEqual([]);
  // Arguments are stored as JSON while a card waits.
  expect(stringifyExact(argumentsToSend(parameters, JSON.parse(JSON.stringify(args))).value)).toBe(sent);
});

test.each<[Property, unknown]>([
  [{ type: "array", items: integer }, [1, null]],
  [{ ...line, required: ["quantity"] }, { quantity: null }],
  [integer, true],
  [integer, "0x10"],
  [integer, ""],
  [integer, "1.000"],
  [{ ...integer, maximum: 100 }, LONG],
  [integer, 2 ** 53],
  [string, 2 ** 60],
])("%j refuses %j rather than make up a value", (schema, value) => {
  expect(checkArguments(holding(schema), { value }).faults).toMatchObject([{ name: "value" }]);
});
