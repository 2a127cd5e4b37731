import { route } from "@/lib/server/http/route";
import { asGuest } from "@/lib/workspaces/access";
import { callAuth } from "@/lib/workspaces/auth/call-auth";

export const POST = route({ summary: "Sign out", access: asGuest, status: 204 }, ({ request }) =>
  callAuth(request, "/sign-out"),
);
