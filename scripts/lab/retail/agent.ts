import type { Condition } from "@/lib/definition/schema/condition";
import { type Definition, definitionSchema } from "@/lib/definition/schema/definition";
import type { HttpTool, Requirement } from "@/lib/definition/schema/tool";
import { findProblems } from "@/lib/definition/validation/find-problems";
import { type OperationName, writes } from "./operations";
import { is, procedures } from "./procedures";

const ORDER = "results.get_order_details";
const METHODS = "results.get_user_details.payment_methods";
const METHOD = `${METHODS}[args.payment_method_id]`;
const ORIGINAL_METHOD = `{{${ORDER}.payment_history[0].payment_method_id}}`;

const rule = (when: Condition, message: string): Requirement => ({ when, message });

const ownOrder = rule(is("order_ids", "contains", "{{args.order_id}}"), "That is not an identified customer's order.");
const orderThatIs = (status: string) => [
  ownOrder,
  rule(is(`${ORDER}.order_id`, "eq", "{{args.order_id}}"), "Look that order up first."),
  rule(is(`${ORDER}.status`, "eq", status), `Only an order that is ${status} allows that.`),
];
const ownItems = rule(
  is(`${ORDER}.items | map: "item_id"`, "contains", "{{args.item_ids}}"),
  "Those are not the order's items.",
);
const ownMethod = rule(
  is(METHODS, "contains", "{{args.payment_method_id}}"),
  "That is not the customer's payment method.",
);
const paired = rule(
  is("args.item_ids | count", "eq", "{{args.new_item_ids | count}}"),
  "Each item needs one new item.",
);

const identifying = {
  procedureOnly: true,
  requires: [rule(is("customer_id", "missing"), "Only one customer can be helped in a conversation.")],
};
const asCustomer = { bind: { user_id: "{{customer_id}}" } };

/** The writes are open to the model as well as to the procedures, so only these stand in its way. */
const rules: Partial<Record<OperationName, Partial<HttpTool>>> = {
  find_user_id_by_email: identifying,
  find_user_id_by_name_zip: identifying,
  get_user_details: asCustomer,
  modify_user_address: asCustomer,
  get_order_details: { requires: [ownOrder] },
  cancel_pending_order: { requires: orderThatIs("pending") },
  modify_pending_order_address: { requires: orderThatIs("pending") },
  modify_pending_order_payment: {
    requires: [
      ...orderThatIs("pending"),
      ownMethod,
      rule(is("args.payment_method_id", "ne", ORIGINAL_METHOD), "The order is already paid that way."),
    ],
  },
  modify_pending_order_items: { requires: [...orderThatIs("pending"), ownItems, paired, ownMethod] },
  exchange_delivered_order_items: { requires: [...orderThatIs("delivered"), ownItems, paired, ownMethod] },
  return_delivered_order_items: {
    requires: [
      ...orderThatIs("delivered"),
      ownItems,
      rule(
        { any: [is("args.payment_method_id", "eq", ORIGINAL_METHOD), is(`${METHOD}.source`, "eq", "gift_card")] },
        "A refund goes to the original payment method or to one of the customer's gift cards.",
      ),
    ],
  },
};

/** The whole retail policy as one agent. It throws if it would not publish. */
export function retailAgent(tools: HttpTool[]): Definition {
  const definition = definitionSchema.parse({
    name: "Retail",
    language: "en",
    timeZone: "America/New_York",
    prompt:
      "You serve the customers of an online shop, one in each conversation. Start a procedure for each thing that they " +
      "ask for. Say only what the customer or a tool told you, give no opinions, and refuse what the tools refuse.",
    tools: tools.map((tool) => ({ ...tool, ...rules[tool.id as OperationName] })),
    instructions: [
      {
        name: "Confirm every change",
        content: "",
        trigger: "ALWAYS",
        tools: Object.keys(writes),
        action: { type: "confirm", message: "Is this right, and is it everything for this change?" },
      },
    ],
    procedures,
    handoff: {
      reasons: [{ name: "Out of scope", when: "The customer wants something that no procedure or tool can do" }],
      message: "YOU ARE BEING TRANSFERRED TO A HUMAN AGENT. PLEASE HOLD ON.",
    },
  });
  const problems = findProblems(definition, { secrets: [] });
  if (problems.length > 0) throw new Error(problems.map(({ path, message }) => `${path}: ${message.en}`).join("\n"));
  return definition;
}
