import { z } from "zod";
import { emailSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { asOperator } from "@/lib/workspaces/access";
import { createResetLink } from "@/lib/workspaces/auth/passwords";
import { resetLinkSchema } from "@/lib/workspaces/views";

export const POST = route(
  {
    summary: "Make a password reset link for someone",
    access: asOperator,
    body: z.object({ email: emailSchema }),
    response: resetLinkSchema,
    status: 201,
  },
  ({ body }) => createResetLink(body.email),
);
