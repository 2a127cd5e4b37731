import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { demoAgentId } from "@/lib/demo/access";
import { languages } from "@/lib/language/languages";
import { isYetToStart } from "@/lib/onboarding/start/start";
import { readSession } from "@/lib/workspaces/auth/session";
import { getMe } from "@/lib/workspaces/get-me";

export default async function Home() {
  const session = await readSession(await headers());
  // With no session or no workspace, go to the dashboard anyway: it explains what is wrong.
  const me = session && (await getMe(session).catch(() => undefined));
  if (me?.role === "teammate") redirect("/inbox");
  const member = me && { workspaceId: me.workspace.id, userId: me.user.id };
  redirect(member && (await isYetToStart(member, languages.map(demoAgentId))) ? "/start" : "/agents");
}
