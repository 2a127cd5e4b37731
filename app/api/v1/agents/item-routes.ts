import { z } from "zod";
import { agentViewSchema, itemViewExtras } from "@/lib/agents/agent-view";
import { addItem, itemKinds, patchItem, removeItem } from "@/lib/agents/edit-items";
import type { Item, ItemList } from "@/lib/definition/edits/items";
import { MAX_DEFINITION_BYTES } from "@/lib/definition/schema/definition";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams, itemParams, knownRevisionQuery, patchSchema, permanentQuery, revisionOf } from "./inputs";

/** Instructions, procedures and tools are edited alike. */
export function itemRoutes(list: ItemList) {
  const { noun } = itemKinds[list];
  const schema: z.ZodType<Item> = itemKinds[list].schema;
  const response = z
    .looseObject({ id: z.string(), ...itemViewExtras })
    .describe("The item's own fields, together with the agent as it now is.");
  const shared = { access: asAdmin, maxBytes: MAX_DEFINITION_BYTES, response };
  return {
    add: route(
      { ...shared, summary: `Add ${noun}`, params: agentParams, body: schema, status: 201 },
      ({ caller, params, body }) => addItem(caller, params.agentId, list, body),
    ),
    patch: route(
      {
        ...shared,
        summary: `Change ${noun}`,
        params: itemParams,
        query: knownRevisionQuery,
        body: patchSchema(noun),
        response: response.partial({ draft: true }),
      },
      ({ caller, params, query, body, request }) =>
        patchItem(caller, { ...params, list }, body, revisionOf(request), query.knownRevision),
    ),
    remove: route(
      {
        summary: `Delete ${noun}`,
        access: asAdmin,
        params: itemParams,
        query: permanentQuery,
        response: agentViewSchema,
      },
      ({ caller, params, query, request }) =>
        removeItem(caller, { ...params, list }, revisionOf(request), query.permanent),
    ),
  };
}
