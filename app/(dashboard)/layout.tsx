import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Providers } from "@/components/api/providers";
import { Shell } from "@/components/shell/shell";
import { readSession } from "@/lib/workspaces/auth/session";

export default async function DashboardLayout({ children }: { children: ReactNode }) {
  if (!(await readSession(await headers()))) redirect("/sign-in");
  return (
    <Providers>
      <Shell>{children}</Shell>
    </Providers>
  );
}
