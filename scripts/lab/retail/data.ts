import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";

const text = z.string();
export const addressSchema = z.object({
  address1: text,
  address2: text,
  city: text,
  state: text,
  country: text,
  zip: text,
});
const variant = { item_id: text, options: z.record(text, text), price: z.number() };

const methodSchema = z.looseObject({
  id: text,
  source: text,
  balance: z.number().optional(),
  last_four: text.optional(),
});

const userSchema = z.object({
  user_id: text,
  name: z.object({ first_name: text, last_name: text }),
  address: addressSchema,
  email: text,
  payment_methods: z.record(text, methodSchema),
  orders: z.array(text),
});

const orderSchema = z.looseObject({
  order_id: text,
  user_id: text,
  address: addressSchema,
  items: z.array(z.object({ name: text, product_id: text, ...variant })),
  status: text,
  payment_history: z.array(z.object({ transaction_type: text, amount: z.number(), payment_method_id: text })),
});

const productSchema = z.object({
  name: text,
  product_id: text,
  variants: z.record(text, z.object({ ...variant, available: z.boolean() })),
});

const dbSchema = z.object({
  products: z.record(text, productSchema),
  users: z.record(text, userSchema),
  orders: z.record(text, orderSchema),
});

const callSchema = z.object({ name: text, arguments: z.record(text, z.unknown()) });

const taskSchema = z.object({
  id: text,
  user_scenario: z.object({ instructions: z.object({ known_info: text }) }),
  evaluation_criteria: z.object({ actions: z.array(callSchema) }),
});

export type Db = z.infer<typeof dbSchema>;
export type User = z.infer<typeof userSchema>;
export type Order = z.infer<typeof orderSchema>;
export type Call = z.infer<typeof callSchema>;
/** `known` is what the customer knows about themselves, and `expected` the calls of an agent that gets it right. */
export type Task = { id: string; known: string; expected: Call[] };
export type Retail = { db: Db; tasks: Task[]; policy: string };

/** The retail domain of τ²-bench. */
export function readRetail(folder: string): Retail {
  const read = (name: string) => readFileSync(path.join(folder, name), "utf8");
  const tasks = taskSchema.array().parse(JSON.parse(read("tasks.json")));
  return {
    db: dbSchema.parse(JSON.parse(read("db.json"))),
    policy: read("policy.md"),
    tasks: tasks.map(({ id, user_scenario, evaluation_criteria }) => ({
      id,
      known: user_scenario.instructions.known_info,
      expected: evaluation_criteria.actions,
    })),
  };
}
