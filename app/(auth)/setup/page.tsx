import { redirect } from "next/navigation";
import { Setup } from "@/components/auth/setup";
import { needsSetup } from "@/lib/workspaces/setup/setup-link";

export default async function SetupPage({ searchParams }: { searchParams: Promise<{ token?: string | string[] }> }) {
  const { token } = await searchParams;
  if (!(await needsSetup())) redirect("/");
  if (typeof token !== "string") redirect("/sign-in");
  return <Setup token={token} />;
}
