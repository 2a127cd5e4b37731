import { asksForPerson, says, script } from "@/lib/test-cases/write-case";
import { type Template, whenUnsure } from "./template";

export const support: Template = (t) => ({
  name: t.support.name,
  description: t.support.description,
  definition: {
    name: t.support.agentName,
    prompt: t.support.prompt,
    instructions: [
      {
        id: "tone",
        name: t.support.tone.name,
        trigger: "ALWAYS",
        content: t.support.tone.content,
      },
      {
        id: "problem",
        name: t.support.problem.name,
        trigger: "INTENT",
        condition: t.support.problem.condition,
        content: t.support.problem.content,
      },
      whenUnsure(t),
    ],
    handoff: {
      reasons: [
        {
          name: t.support.complaint.name,
          when: t.support.complaint.when,
          message: t.support.complaint.message,
        },
      ],
    },
  },
  cases: [
    {
      name: t.support.cases.refund,
      customer: script(says(t.support.cases.asksForRefund)),
      expectations: [{ type: "handoff" }],
    },
    {
      name: t.support.cases.greeting,
      customer: script(says(t.support.cases.greets)),
      expectations: [{ type: "handoff", not: true }],
    },
    asksForPerson(t),
  ],
});
