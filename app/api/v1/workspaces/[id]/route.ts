import { z } from "zod";
import { planNames } from "@/lib/definition/plans";
import { idParamsSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { asOperator } from "@/lib/workspaces/access";
import { setPlan } from "@/lib/workspaces/operator/create-workspace";
import { workspaceSchema } from "@/lib/workspaces/views";

export const PATCH = route(
  {
    summary: "Set a workspace's plan",
    access: asOperator,
    params: idParamsSchema,
    body: z.object({ plan: z.enum(planNames) }),
    response: workspaceSchema,
  },
  ({ params, body }) => setPlan(params.id, body.plan),
);
