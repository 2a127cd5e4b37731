import { z } from "zod";
import { patchFields, unsetSchema, withNulls } from "@/lib/assistants/operations/schema/patch-fields";
import { applyPatch } from "@/lib/definition/edits/apply-patch";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { parse } from "@/lib/platform/parse";
import { defineEdit } from "./define-edit";
import { applyLimites, limitesSchema } from "./limites";

/** Refers to another tool for the items' fields, since repeating them would triple the size of the MCP tool list. */
const wholeList = (tool: string) => ({
  type: "array",
  description: `REPLACES the list: any left out is removed. Items are as in ${tool}, which saves one.`,
  items: { type: "object" },
});

const fields = patchFields(definitionSchema, {
  timeZone: "Such as America/Mexico_City.",
  country: "Such as MX. Decides how amounts are written and how customers' numbers and dates are read.",
  prompt: "Who the agent is, what the business does, and its tone.",
  variables: "For {{name}} in any text. The host page can set them.",
  tools: wholeList("save_tool"),
  instructions: wholeList("save_instruction"),
  procedures: wholeList("save_procedure"),
  routes: wholeList("save_route"),
  documents: "Rarely given: it replaces the list of documents.",
  leftOut: { type: "object", description: "By site id, URLs that syncs skip." },
  handoff:
    "To add one reason, use save_handoff_reason. Hours are HH:MM and holidays YYYY-MM-DD. `team` gets the handoffs that name no other. A conversation is overdue after `firstReplyMinutes` of opening hours.",
  limits:
    "The stored form of `limites`, with each limit's action and message. `failClosed` stops a reply that could not be reviewed. `rules` replaces the list.",
  widget:
    "`allowedOrigins` are the sites that may show it, such as https://example.com. `color` is #rrggbb. `starters` are buttons that enter a procedure, by its id; `questions`, buttons that send their text.",
  link: "Serves a full-page chat at /c/<agentId>.",
});

export const updateAgent = defineEdit({
  name: "update_agent",
  description:
    "Change an agent's draft: its prompt, limits, handoff, variables, widget or any other part. Only what is passed " +
    "changes: objects merge, and a list that is given replaces the old one. Does not publish.",
  input: z.strictObject({ limites: limitesSchema.optional(), ...fields, unset: unsetSchema }),
  apply(draft, { limites, ...patch }) {
    const patched = parse(definitionSchema, applyPatch(draft, withNulls(patch)));
    return { ...patched, limits: applyLimites(patched.limits, limites ?? {}) };
  },
});
