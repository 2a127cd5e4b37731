import { expect, it } from "vitest";
import { listsAmong } from "@/components/cards/sample-lists";
import { httpTool } from "@/e2e/support/definitions";
import { stepsSchema } from "@/lib/definition/schema/procedure";
import { toolSchema } from "@/lib/definition/schema/tool";
import { sampleRun } from "./sample-run";

const tools = ["orders", "product"].map((id) => toolSchema.parse(httpTool("https://shop.example", id)));
const results = {
  orders: {
    "#W10": { status: "pending", lines: [{ sku: "x" }] },
    "#W20": { status: "delivered", lines: ["a", "b", "c"].map((sku) => ({ sku, product: `p-${sku}` })) },
  },
};

function run(status: string) {
  const where = { variable: "item.status", op: "eq", value: status };
  const lines = { from: "order.lines", value: "{{item.sku}}", label: "{{item.sku}}" };
  const steps = stepsSchema.parse([
    { type: "tool", tool: "orders", saveAs: "mine" },
    { type: "ask", question: "", variable: "order", options: { from: "mine", where, value: "{{key}}", label: "" } },
    { type: "card", action: { type: "select", message: "", name: "picks", multiple: true, options: lines } },
    { type: "each", list: "picks", as: "line", steps: [] },
    { type: "tool", tool: "product", input: { id: "{{line.product}}" } },
    { type: "append", variable: "done", value: "{{line}}" },
  ]);
  return sampleRun(steps, tools, { language: "en", timeZone: "UTC", now: new Date(0), values: { results } }, []);
}

it("knows the fields of a picked option and of a loop's entry, and what to call the next tool with", () => {
  const { variables, calls } = run("delivered");
  const samples = Object.fromEntries(variables.map(({ name, sample }) => [name, sample]));
  expect(samples).toMatchObject({ order: "#W20", "order.status": "delivered", line: "a", "line.product": "p-a" });
  expect(listsAmong(variables).map(({ from, length }) => [from, length])).toEqual([
    ["mine", 2],
    ["order.lines", 3],
    ["picks", 2],
    ["done", 1],
  ]);
  expect(calls.at(-1)?.args).toEqual({ id: "p-a" });
});

it("still offers the fields when the filter leaves nothing of the sample", () => {
  expect(run("lost").variables.map(({ name }) => name)).toContain("order.status");
});
