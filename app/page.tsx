import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { readSession } from "@/lib/workspaces/auth/session";
import { getMe } from "@/lib/workspaces/get-me";

export default async function Home() {
  const session = await readSession(await headers());
  // With no session or no workspace, go to the dashboard anyway: it explains what is wrong.
  const me = session && (await getMe(session).catch(() => undefined));
  redirect(me?.role === "teammate" ? "/inbox" : "/agents");
}
