import { route } from "@/lib/platform/http/route";
import { asGuest } from "@/lib/workspaces/access";
import { signOut } from "@/lib/workspaces/auth/sign-in";

export const POST = route({ summary: "Sign out", access: asGuest, status: 204 }, ({ request }) => signOut(request));
