import { connection } from "next/server";
import { SignIn } from "@/components/auth/sign-in";
import { needsSetup } from "@/lib/workspaces/setup/setup-link";

export default async function SignInPage() {
  // There is no database while the app is being built.
  await connection();
  return <SignIn needsSetup={await needsSetup()} />;
}
