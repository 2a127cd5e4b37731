import { z } from "zod";
import { emailSchema, passwordSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { asGuest } from "@/lib/workspaces/access";
import { signIn } from "@/lib/workspaces/auth/sign-in";

export const POST = route(
  {
    summary: "Sign in",
    access: asGuest,
    body: z.object({ email: emailSchema, password: passwordSchema }),
    status: 204,
  },
  ({ request, body }) => signIn(request, body),
);
