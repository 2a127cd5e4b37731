import type { DefinitionInput } from "@/lib/definition/schema/definition";
import type { ToolServer } from "./tool-server";

const customers = [
  { id: "c-ana", name: "Ana", email: "ana@example.com", zip: "10001" },
  { id: "c-luis", name: "Luis", email: "luis@example.com", zip: "20002" },
];

const orders = [
  { id: "A-1", owner: "c-ana", name: "Desk lamp", status: "pending", payment: "credit card" },
  { id: "A-2", owner: "c-ana", name: "Kettle", status: "pending", payment: "gift card" },
  { id: "A-3", owner: "c-ana", name: "Backpack", status: "delivered", payment: "credit card" },
  { id: "L-1", owner: "c-luis", name: "Bicycle", status: "pending", payment: "credit card" },
];

/** A small shop's API, and the tools that reach it. All but the first are tied to a `customer` that a procedure finds. */
export function openShop(server: ToolServer): NonNullable<DefinitionInput["tools"]> {
  server.respond(({ path, query }) => {
    const own = orders.filter(({ owner }) => owner === query.owner);
    const answers: Record<string, unknown> = {
      "/find_customer": customers.find(({ email, zip }) => email === query.email && zip === query.zip),
      "/list_orders": { orders: own },
      "/get_order": own.find(({ id }) => id === query.order),
      "/cancel_order": { status: "cancelled" },
    };
    return answers[path] ? { body: answers[path] } : { status: 404, body: { error: "Not found" } };
  });

  const tool = (id: string, label: string, titles: Record<string, string>) => ({
    id,
    label,
    kind: "http" as const,
    description: label,
    method: "GET" as const,
    url: `${server.url}/${id}`,
    procedureOnly: true,
    parameters: {
      properties: Object.fromEntries(Object.entries(titles).map(([name, title]) => [name, { type: "string", title }])),
      required: Object.keys(titles),
    },
  });
  const bind = { owner: "{{customer.id}}" };
  return [
    tool("find_customer", "Find customer", { email: "Email", zip: "Zip code" }),
    { ...tool("list_orders", "List orders", {}), bind },
    { ...tool("get_order", "Read order", { order: "Order" }), bind },
    { ...tool("cancel_order", "Cancel order", { order: "Order", reason: "Reason" }), bind, method: "POST" },
  ];
}
