import type { Options } from "@/lib/definition/schema/action";
import type { Comparison, Condition } from "@/lib/definition/schema/condition";
import type { Step } from "@/lib/definition/schema/procedure";
import type { OperationName, WriteName } from "./operations";

export const is = (variable: string, op: Comparison["op"], value?: unknown): Comparison => ({ variable, op, value });

const say = (text: string): Step => ({ type: "say", text });
const set = (variable: string, value: unknown, keep?: boolean): Step => ({ type: "set", variable, value, keep });
const call = (procedure: string): Step => ({ type: "call", procedure });
const when = (condition: Condition, steps: Step[], otherwise?: Step[]): Step => ({
  type: "branch",
  cases: [{ when: condition, steps }],
  otherwise,
});
const get = (tool: OperationName, input: Record<string, string>, saveAs?: string, onError?: Step[]): Step => ({
  type: "tool",
  tool,
  input,
  saveAs,
  onError,
});
const write = (tool: WriteName, input: Record<string, string>, done: string): Step[] => [
  get(tool, input, undefined, [say("That could not be done. {{error.message}}{{error.body.error}}")]),
  say(done),
];
const pick = (name: string, message: string, options: Options, multiple?: boolean): Step => ({
  type: "card",
  action: { type: "select", name, message, options, multiple, onReject: "continue" },
});

function form(message: string, labels: Record<string, string>, optional: string[]): Step {
  const fields = Object.entries(labels).map(([name, label]) => ({
    name,
    label,
    type: "text" as const,
    required: !optional.includes(name),
  }));
  return { type: "card", action: { type: "form", message, fields, onReject: "continue" } };
}

const identity = { email: "Email", first_name: "First name", last_name: "Last name", home_zip: "Zip code" };
const notFound: Step[] = [say("I could not find that account."), { type: "retry", variable: "email" }];

const identify = [
  when(is("customer_id", "missing"), [
    form("Who are you? Give your email, or your name and zip code.", identity, Object.keys(identity)),
    when(
      is("email", "exists"),
      [get("find_user_id_by_email", { email: "{{email}}" }, "found_id", notFound)],
      [
        get(
          "find_user_id_by_name_zip",
          { first_name: "{{first_name}}", last_name: "{{last_name}}", zip: "{{home_zip}}" },
          "found_id",
          notFound,
        ),
      ],
    ),
    set("customer_id", "{{found_id}}", true),
    get("get_user_details", {}, "account"),
    set("order_ids", "{{account.orders}}", true),
  ]),
];

const loadOrders: Step[] = [
  call("identify"),
  get("get_user_details", {}, "customer"),
  {
    type: "each",
    list: "customer.orders",
    as: "number",
    steps: [
      get("get_order_details", { order_id: "{{number}}" }, "loaded"),
      { type: "append", variable: "orders", value: "{{loaded}}" },
    ],
  },
];

const pickOrder: Step[] = [
  call("load_orders"),
  when(is('orders | where: "status", status', "missing"), [
    say("That needs an order that is {{status}}, and you have none."),
    { type: "end", outcome: "failed" },
  ]),
  pick("order", "Which order?", {
    from: "orders",
    where: is("item.status", "eq", "{{status}}"),
    value: "{{item.order_id}}",
    label: "{{item.order_id}}",
    description: '{{item.items | map: "name"}}',
  }),
  // The tools' requirements read the latest lookup.
  get("get_order_details", { order_id: "{{order}}" }),
];
const orderThatIs = (status: string) => [set("status", status), call("pick_order")];

const withPrice = { value: "{{item.item_id}}", description: '{{item.price | money: "USD"}}' };
const pickLines = (message: string) =>
  pick(
    "lines",
    message,
    { from: "order.items", label: "{{item.name}}: {{item.options | values}}", ...withPrice },
    true,
  );

const pickMethod = (message: string, where: Condition) =>
  pick("method", message, {
    from: "customer.payment_methods",
    where,
    value: "{{key}}",
    label: "{{item.source}} {{item.brand}} {{item.last_four}}",
  });
const covers = (amount: string) => ({ any: [is("item.source", "ne", "gift_card"), is("item.balance", "gte", amount)] });
const ORIGINAL_METHOD = "{{order.payment_history[0].payment_method_id}}";

const pickChanges: Step[] = [
  pickLines("Which items? Choose them all now: an order's items can be changed only once."),
  {
    type: "each",
    list: "lines",
    as: "line",
    steps: [
      get("get_product_details", { product_id: "{{line.product_id}}" }, "product"),
      pick("variant", "What would you like in place of {{line.name}}: {{line.options | values}}?", {
        from: "product.variants",
        where: { all: [is("item.available", "eq", true), is("key", "ne", "{{line}}")] },
        label: "{{item.options | values}}",
        ...withPrice,
      }),
      { type: "append", variable: "new_items", value: "{{variant}}" },
    ],
  },
  set("paid", '{{lines | sum: "price"}}'),
  set("difference", '{{new_items | sum: "price" | minus: paid | round: 2}}'),
  pickMethod('The difference is {{difference | money: "USD"}}. Which payment method?', covers("{{difference}}")),
];
const order_id = "{{order}}";
const changes = { order_id, item_ids: "{{lines}}", new_item_ids: "{{new_items}}", payment_method_id: "{{method}}" };

const addressLabels = {
  address1: "Street",
  address2: "Suite",
  city: "City",
  state: "State",
  country: "Country",
  zip: "Zip",
};
const addressForm = form("What is the new address?", addressLabels, ["address2"]);
const address = Object.fromEntries(Object.keys(addressLabels).map((name) => [name, `{{${name} | default: ""}}`]));
const REFUND = "A gift card is refunded at once, and any other method in 5 to 7 business days.";
const INSTRUCTIONS = "You will get an email on how to send the items back.";
const reasons = ["no longer needed", "ordered by mistake"].map((value) => ({ value, label: value }));

const structured = (id: string, trigger: string, steps: Step[]) => ({
  id,
  name: id.replaceAll("_", " "),
  type: "structured" as const,
  trigger,
  steps,
});

/** The procedure that ends in each write. */
export const procedureFor: Record<WriteName, ReturnType<typeof structured>> = {
  cancel_pending_order: structured("cancel_order", "I want to cancel an order", [
    ...orderThatIs("pending"),
    { type: "ask", question: "Why are you cancelling?", variable: "reason", options: reasons },
    ...write("cancel_pending_order", { order_id, reason: "{{reason}}" }, `{{order}} is cancelled. ${REFUND}`),
  ]),
  modify_pending_order_address: structured("change_order_address", "I want an order sent to another address", [
    ...orderThatIs("pending"),
    addressForm,
    ...write("modify_pending_order_address", { order_id, ...address }, "{{order}} will go to the new address."),
  ]),
  modify_pending_order_payment: structured("change_payment", "I want to pay for an order another way", [
    ...orderThatIs("pending"),
    pickMethod("Which payment method?", {
      all: [is("key", "ne", ORIGINAL_METHOD), covers("{{order.payment_history[0].amount}}")],
    }),
    ...write("modify_pending_order_payment", { order_id, payment_method_id: "{{method}}" }, `Changed. ${REFUND}`),
  ]),
  modify_pending_order_items: structured("change_items", "I want to change items of an order that has not shipped", [
    ...orderThatIs("pending"),
    call("pick_changes"),
    ...write("modify_pending_order_items", changes, "The items of {{order}} are changed."),
  ]),
  return_delivered_order_items: structured("return_items", "I want to return items that I received", [
    ...orderThatIs("delivered"),
    pickLines("Which items are you returning?"),
    pickMethod("Which payment method should get the refund?", {
      any: [is("key", "eq", ORIGINAL_METHOD), is("item.source", "eq", "gift_card")],
    }),
    ...write(
      "return_delivered_order_items",
      { order_id, item_ids: "{{lines}}", payment_method_id: "{{method}}" },
      `Your return is requested. ${INSTRUCTIONS}`,
    ),
  ]),
  exchange_delivered_order_items: structured("exchange_items", "I want to exchange items that I received", [
    ...orderThatIs("delivered"),
    call("pick_changes"),
    ...write("exchange_delivered_order_items", changes, `Your exchange is requested. ${INSTRUCTIONS}`),
  ]),
  modify_user_address: structured("change_default_address", "I want to change my account's default address", [
    call("identify"),
    addressForm,
    ...write("modify_user_address", address, "Your default address is changed."),
  ]),
};

export const showOrders = structured("show_orders", "I have a question about my account or my orders", [
  call("load_orders"),
  { type: "tell", instruction: "Answer the customer's question from their profile and orders." },
]);

export const procedures = [
  ...Object.values(procedureFor),
  showOrders,
  structured("identify", "", identify),
  structured("load_orders", "", loadOrders),
  structured("pick_order", "", pickOrder),
  structured("pick_changes", "", pickChanges),
];
