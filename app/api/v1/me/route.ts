import { route } from "@/lib/platform/http/route";
import { asUser } from "@/lib/workspaces/access";
import { getMe } from "@/lib/workspaces/get-me";
import { meSchema } from "@/lib/workspaces/views";

export const GET = route({ summary: "Who is signed in, and where", access: asUser, response: meSchema }, ({ caller }) =>
  getMe(caller),
);
