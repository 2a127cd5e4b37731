import { z } from "zod";
import { agentViewSchema } from "@/lib/agents/agent-view";
import { reorderInstructions } from "@/lib/agents/edit-items";
import { idSchema } from "@/lib/definition/schema/common";
import { type RouteHandler, route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams, revisionOf } from "../../../inputs";
import { itemRoutes } from "../../../item-routes";

export const PUT = route(
  {
    summary: "Order instructions by priority; those not named keep their places",
    access: asAdmin,
    params: agentParams,
    body: z.strictObject({ ids: z.array(idSchema).max(1000) }),
    response: agentViewSchema,
  },
  ({ caller, params, body, request }) => reorderInstructions(caller, params.agentId, body.ids, revisionOf(request)),
);

/** This path hides `/:itemId` from an instruction whose id is "order", so it passes those requests on. */
const forItem = (handler: RouteHandler) => async (request: Request, context: { params: Promise<object> }) =>
  handler(request, { params: Promise.resolve({ ...(await context.params), itemId: "order" }) });

const routes = itemRoutes("instructions");

export const PATCH = forItem(routes.patch);
export const DELETE = forItem(routes.remove);
