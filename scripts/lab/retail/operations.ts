import { z } from "zod";
import { addressSchema, type Call, type Db, type Order } from "./data";

class Refused extends Error {}

function must<Value>(value: Value, why: string): NonNullable<Exclude<Value, false>> {
  if (!value) throw new Refused(why);
  return value as NonNullable<Exclude<Value, false>>;
}

const cents = (amount: number) => Math.round(amount * 100) / 100;
const text = z.string();
const order_id = text.describe("Such as #W0000000");
const itemChange = { order_id, item_ids: text.array(), new_item_ids: text.array(), payment_method_id: text };

function operation<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
  run: (db: Db, args: z.infer<z.ZodObject<Shape>>) => unknown,
) {
  const input = z.object(shape);
  return {
    description,
    input,
    run: (db: Db, args: unknown) => run(db, must(input.safeParse(args).data, "Bad arguments")),
  };
}

const userOf = (db: Db, id: string) => must(db.users[id], "User not found");
const methodOf = (db: Db, order: Order, id: string) =>
  must(userOf(db, order.user_id).payment_methods[id], "Payment method not found");

function orderOf(db: Db, id: string, status = /./): Order {
  const order = must(db.orders[id], "Order not found");
  must(status.test(order.status), `The order is ${order.status}`);
  return order;
}

/** Records a payment or, below zero, a refund. A gift card's balance moves at once. */
function charge(db: Db, order: Order, payment_method_id: string, amount: number): void {
  const method = methodOf(db, order, payment_method_id);
  if (method.balance !== undefined) method.balance = cents(method.balance - amount);
  const transaction_type = amount > 0 ? "payment" : "refund";
  order.payment_history.push({ transaction_type, amount: Math.abs(amount), payment_method_id });
}

const mustCover = (db: Db, order: Order, methodId: string, amount: number) =>
  must((methodOf(db, order, methodId).balance ?? amount) >= amount, "The gift card does not cover it");

/** The order's lines with these ids, each line used once. */
function linesOf(order: Order, ids: string[]) {
  const left = [...order.items];
  return ids.map((id) => {
    const line = must(
      left.find(({ item_id }) => item_id === id),
      "Item not in the order",
    );
    left.splice(left.indexOf(line), 1);
    return line;
  });
}

function planChange(db: Db, order: Order, args: z.infer<z.ZodObject<typeof itemChange>>) {
  must(args.item_ids.length === args.new_item_ids.length, "The lists differ in length");
  const pairs = linesOf(order, args.item_ids).map((line, index) => {
    const variant = must(db.products[line.product_id]?.variants[args.new_item_ids[index] ?? ""], "Variant not found");
    must(variant.available, "The variant is not available");
    return { line, variant };
  });
  const difference = cents(pairs.reduce((sum, { line, variant }) => sum + variant.price - line.price, 0));
  mustCover(db, order, args.payment_method_id, difference);
  return { pairs, difference };
}

const same = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** All the shop's lookups but `calculate`, which reads nothing of the shop. */
const reads = {
  find_user_id_by_email: operation("Finds a user's id by email.", { email: text }, (db, args) => {
    return must(
      Object.values(db.users).find(({ email }) => same(email, args.email)),
      "User not found",
    ).user_id;
  }),
  find_user_id_by_name_zip: operation(
    "Finds a user's id by name and zip code.",
    { first_name: text, last_name: text, zip: text },
    (db, { first_name, last_name, zip }) => {
      const user = Object.values(db.users).find(
        ({ name, address }) =>
          same(name.first_name, first_name) && same(name.last_name, last_name) && address.zip === zip,
      );
      return must(user, "User not found").user_id;
    },
  ),
  get_user_details: operation("Gets a user's profile, payment methods and order ids.", { user_id: text }, (db, args) =>
    userOf(db, args.user_id),
  ),
  get_order_details: operation("Gets an order.", { order_id }, (db, args) => orderOf(db, args.order_id)),
  get_product_details: operation("Gets a product with all its variants.", { product_id: text }, (db, args) =>
    must(db.products[args.product_id], "Product not found"),
  ),
  get_item_details: operation("Gets one variant.", { item_id: text }, (db, { item_id }) =>
    must(Object.values(db.products).flatMap(({ variants }) => variants[item_id] ?? [])[0], "Item not found"),
  ),
  list_all_product_types: operation("Lists the products' names and ids.", {}, (db) =>
    Object.fromEntries(
      Object.values(db.products)
        .map(({ name, product_id }) => [name, product_id])
        .sort(),
    ),
  ),
};

export const writes = {
  cancel_pending_order: operation(
    "Cancels a pending order.",
    { order_id, reason: z.enum(["no longer needed", "ordered by mistake"]) },
    (db, args) => {
      const order = orderOf(db, args.order_id, /^pending$/);
      for (const paid of [...order.payment_history]) charge(db, order, paid.payment_method_id, -paid.amount);
      return Object.assign(order, { status: "cancelled", cancel_reason: args.reason });
    },
  ),
  modify_pending_order_address: operation(
    "Changes where a pending order is sent.",
    { order_id, ...addressSchema.shape },
    (db, { order_id, ...address }) => Object.assign(orderOf(db, order_id, /pending/), { address }),
  ),
  modify_pending_order_payment: operation(
    "Changes how a pending order is paid.",
    { order_id, payment_method_id: text },
    (db, { order_id, payment_method_id }) => {
      const order = orderOf(db, order_id, /pending/);
      const paid = must(order.payment_history.length === 1 && order.payment_history[0], "It has several payments");
      must(paid.payment_method_id !== payment_method_id, "That is the same payment method");
      mustCover(db, order, payment_method_id, paid.amount);
      charge(db, order, payment_method_id, paid.amount);
      charge(db, order, paid.payment_method_id, -paid.amount);
      return order;
    },
  ),
  modify_pending_order_items: operation(
    "Swaps items of a pending order for other variants, once. The two lists pair by position.",
    itemChange,
    (db, args) => {
      const order = orderOf(db, args.order_id, /^pending$/);
      const { pairs, difference } = planChange(db, order, args);
      must(
        pairs.every(({ line, variant }) => line.item_id !== variant.item_id),
        "The new item is the same",
      );
      charge(db, order, args.payment_method_id, difference);
      for (const { line, variant } of pairs) {
        Object.assign(line, { item_id: variant.item_id, price: variant.price, options: variant.options });
      }
      return Object.assign(order, { status: "pending (item modified)" });
    },
  ),
  return_delivered_order_items: operation(
    "Requests a return of items of a delivered order.",
    { order_id, item_ids: text.array(), payment_method_id: text },
    (db, { order_id, item_ids, payment_method_id }) => {
      const order = orderOf(db, order_id, /^delivered$/);
      const isOriginal = order.payment_history[0]?.payment_method_id === payment_method_id;
      must(methodOf(db, order, payment_method_id).source === "gift_card" || isOriginal, "Not a method for a refund");
      linesOf(order, item_ids);
      const request = { return_items: item_ids.toSorted(), return_payment_method_id: payment_method_id };
      return Object.assign(order, { status: "return requested" }, request);
    },
  ),
  exchange_delivered_order_items: operation(
    "Requests an exchange of items of a delivered order. The two lists pair by position.",
    itemChange,
    (db, args) => {
      const order = orderOf(db, args.order_id, /^delivered$/);
      return Object.assign(order, {
        exchange_price_difference: planChange(db, order, args).difference,
        status: "exchange requested",
        exchange_items: args.item_ids.toSorted(),
        exchange_new_items: args.new_item_ids.toSorted(),
        exchange_payment_method_id: args.payment_method_id,
      });
    },
  ),
  modify_user_address: operation(
    "Changes a user's default address.",
    { user_id: text, ...addressSchema.shape },
    (db, { user_id, ...address }) => Object.assign(userOf(db, user_id), { address }),
  ),
};

export const operations = { ...reads, ...writes };
export type OperationName = keyof typeof operations;
export type WriteName = keyof typeof writes;

export const isWrite = (name: string): name is WriteName => Object.hasOwn(writes, name);

/** Runs a call on the database. A refusal changes nothing. */
export function perform(db: Db, call: Call): { status: number; body: unknown } {
  try {
    const [, found] = must(
      Object.entries(operations).find(([name]) => name === call.name),
      "No such operation",
    );
    return { status: 200, body: found.run(db, call.arguments) };
  } catch (error) {
    if (error instanceof Refused) return { status: 400, body: { error: error.message } };
    throw error;
  }
}
