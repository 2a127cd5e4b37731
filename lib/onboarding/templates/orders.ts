import { accepts, asksForPerson, says, script } from "@/lib/test-cases/write-case";
import { type Template, whenUnsure } from "./template";

export const orders: Template = (t) => {
  const labels = { order: t.orders.fields.number, email: t.orders.fields.email };
  const order = { order: "1042", email: "ana@example.com" };
  const status = t.orders.shipped;
  return {
    name: t.orders.name,
    description: t.orders.description,
    definition: {
      name: t.orders.agentName,
      prompt: t.orders.prompt,
      tools: [
        {
          id: "find_order",
          kind: "http",
          label: t.orders.tool.label,
          description: t.orders.tool.description,
          method: "GET",
          url: "",
          parameters: {
            properties: {
              order: { type: "string", title: labels.order },
              email: { type: "string", title: labels.email, format: "email" },
            },
            required: ["order", "email"],
            additionalProperties: false,
          },
          doneMessage: t.orders.tool.done({
            status: `{{ results.find_order.status | default: '${t.orders.tool.noStatus}' }}`,
          }),
        },
      ],
      instructions: [
        {
          id: "lookup",
          name: t.orders.track.name,
          trigger: "INTENT",
          condition: t.orders.track.condition,
          examples: [t.orders.asksWhere, t.orders.asksWhen],
          content: t.orders.track.content,
          tools: ["find_order"],
          action: {
            type: "form",
            message: t.orders.track.message,
            fields: [
              { name: "order", label: labels.order, type: "text", required: true },
              { name: "email", label: labels.email, type: "email", required: true },
            ],
          },
        },
        whenUnsure(t),
      ],
      handoff: {
        reasons: [
          {
            name: t.orders.problem.name,
            when: t.orders.problem.when,
          },
        ],
      },
    },
    cases: [
      {
        name: t.orders.cases.status,
        customer: script(says(t.orders.asksWhere), accepts(order)),
        mocks: [{ tool: "find_order", body: { status } }],
        expectations: [
          { type: "tool", tool: "find_order", args: order },
          { type: "text", text: status },
        ],
      },
      {
        name: t.orders.cases.damaged,
        customer: script(says(t.orders.cases.saysDamaged)),
        expectations: [{ type: "handoff" }],
      },
      asksForPerson(t),
    ],
  };
};
