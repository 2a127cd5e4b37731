import { accepts, asksForPerson, rejects, says, script } from "@/lib/test-cases/write-case";
import { type Template, whenUnsure } from "./template";

export const leads: Template = (t) => {
  const labels = {
    name: t.leads.fields.name,
    email: t.leads.fields.email,
    need: t.leads.fields.need,
  };
  const wantsContact = {
    trigger: "INTENT" as const,
    condition: t.leads.condition,
    tools: ["save_lead"],
  };
  const wantsQuote = says(t.leads.asksForQuote);
  const lead = { name: "Ana", email: "ana@example.com" };
  return {
    name: t.leads.name,
    description: t.leads.description,
    definition: {
      name: t.leads.agentName,
      prompt: t.leads.prompt,
      tools: [
        {
          id: "save_lead",
          kind: "record",
          label: t.leads.tool.label,
          description: t.leads.tool.description,
          parameters: {
            properties: {
              name: { type: "string", title: labels.name },
              email: { type: "string", title: labels.email, format: "email" },
              need: { type: "string", title: labels.need },
            },
            required: ["name", "email"],
            additionalProperties: false,
          },
          doneMessage: t.leads.tool.done,
        },
      ],
      instructions: [
        {
          id: "consent",
          name: t.leads.consent.name,
          ...wantsContact,
          examples: [t.leads.asksForQuote, t.leads.asksForContact],
          content: t.leads.consent.content,
          action: {
            type: "consent",
            remember: true,
            message: t.leads.consent.message,
          },
        },
        {
          id: "details",
          name: t.leads.form.name,
          ...wantsContact,
          content: t.leads.form.content,
          action: {
            type: "form",
            message: t.leads.form.message,
            fields: [
              { name: "name", label: labels.name, type: "text", required: true },
              { name: "email", label: labels.email, type: "email", required: true },
              { name: "need", label: labels.need, type: "textarea" },
            ],
          },
        },
        whenUnsure(t),
      ],
    },
    cases: [
      {
        name: t.leads.cases.consents,
        customer: script(wantsQuote, accepts(), accepts(lead)),
        mocks: [{ tool: "save_lead" }],
        expectations: [
          { type: "card", kind: "consent", turn: 1 },
          { type: "tool", tool: "save_lead", args: lead },
        ],
      },
      {
        name: t.leads.cases.declines,
        customer: script(wantsQuote, rejects),
        expectations: [{ type: "tool", tool: "save_lead", not: true }],
      },
      asksForPerson(t),
    ],
  };
};
