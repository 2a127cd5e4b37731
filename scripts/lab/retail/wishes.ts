import { z } from "zod";
import { addressSchema, type Call, type Db, type Task, type User } from "./data";
import { isWrite, type WriteName } from "./operations";

/** One thing that a customer wants, as a person knows it: by the order's number, and otherwise with no id. */
export type Wish = {
  write: WriteName;
  order?: string;
  /** "Kettle: glass, 2L", and the options wanted in its place. */
  items: { name: string; label: string; wanted?: string }[];
  method?: string;
  reason?: string;
  address?: Record<string, string>;
};

/** `identities` are tried in turn: some customers first give one that is wrong. */
export type Persona = { identities: Record<string, string>[]; wishes: Wish[]; wantsPerson: boolean };

const argumentsSchema = z.object({
  order_id: z.string().optional(),
  item_ids: z.string().array().default([]),
  new_item_ids: z.string().array().default([]),
  payment_method_id: z.string().optional(),
  reason: z.string().optional(),
});

const optionsOf = (variant?: { options: Record<string, string> }) =>
  variant && Object.values(variant.options).join(", ");

function wishFor(db: Db, write: WriteName, call: Call): Wish {
  const { order_id, item_ids, new_item_ids, payment_method_id = "", reason } = argumentsSchema.parse(call.arguments);
  const order = db.orders[order_id ?? ""];
  const method = db.users[order?.user_id ?? ""]?.payment_methods[payment_method_id];
  const items = item_ids.map((id, index) => {
    const line = order?.items.find(({ item_id }) => item_id === id);
    const wanted = optionsOf(db.products[line?.product_id ?? ""]?.variants[new_item_ids[index] ?? ""]);
    return { name: line?.name ?? id, label: `${line?.name}: ${optionsOf(line)}`, wanted };
  });
  const address = addressSchema.safeParse(call.arguments).data;
  return { write, order: order_id, items, method: method?.last_four ?? method?.source, reason, address };
}

/** The user that a task's description names. */
export function userIn(db: Db, { known }: Task): User | undefined {
  const isNamed = ({ user_id, email, name, address }: User) =>
    known.includes(user_id) ||
    known.includes(email) ||
    (known.includes(`${name.first_name} ${name.last_name}`) && known.includes(address.zip));
  return Object.values(db.users).find(isNamed);
}

function identitiesOf(db: Db, task: Task): Persona["identities"] {
  const tried = task.expected.filter(({ name }) => name.startsWith("find_user_id"));
  if (tried.length > 0) return tried.map((call) => z.record(z.string(), z.string()).parse(call.arguments));
  const emails = task.known.match(/[\w.]+@[\w.]+\w/g);
  if (emails) return emails.map((email) => ({ email }));
  const user = userIn(db, task);
  if (!user) throw new Error(`Task ${task.id} names no user.`);
  return [{ ...user.name, zip: user.address.zip }];
}

/** A task's wishes are written in prose, so they are taken from the writes that it expects. */
export const personaFor = (db: Db, task: Task): Persona => ({
  identities: identitiesOf(db, task),
  wishes: task.expected.flatMap((call) => (isWrite(call.name) ? wishFor(db, call.name, call) : [])),
  wantsPerson: task.expected.some(({ name }) => name === "transfer_to_human_agents"),
});

export function inWords({ write, order, items, method, reason, address }: Wish): string {
  const things = items
    .map(({ label, wanted }) => `the ${label}${wanted ? ` for one that is ${wanted}` : ""}`)
    .join("; ");
  const place = Object.entries(address ?? {})
    .map(([name, value]) => `${name} "${value}"`)
    .join(", ");
  const paying = `my ${/^\d/.test(method ?? "") ? "card ending in " : ""}${method}`;
  return {
    cancel_pending_order: `Cancel order ${order}: ${reason}.`,
    modify_pending_order_address: `Send order ${order} to ${place}.`,
    modify_pending_order_payment: `Pay for order ${order} with ${paying}.`,
    modify_pending_order_items: `In order ${order}, which has not shipped, change ${things}. Use ${paying}.`,
    return_delivered_order_items: `From order ${order}, I want to return ${things}. Refund ${paying}.`,
    exchange_delivered_order_items: `From order ${order}, which I received, exchange ${things}. Use ${paying}.`,
    modify_user_address: `Change my default address to ${place}.`,
  }[write];
}
