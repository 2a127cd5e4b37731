import { headers } from "next/headers";
import type { ReactNode } from "react";
import { Providers } from "@/components/api/providers";
import { ToSignIn } from "@/components/auth/to-sign-in";
import { Shell } from "@/components/shell/shell";
import { readSession } from "@/lib/workspaces/auth/session";

export default async function DashboardLayout({ children }: { children: ReactNode }) {
  if (!(await readSession(await headers()))) return <ToSignIn />;
  return (
    <Providers>
      <Shell>{children}</Shell>
    </Providers>
  );
}
