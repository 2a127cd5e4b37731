import { redirect } from "next/navigation";
import { ResetPassword } from "@/components/auth/reset-password";

type Props = { searchParams: Promise<{ token?: string | string[] }> };

export default async function ResetPasswordPage({ searchParams }: Props) {
  const { token } = await searchParams;
  if (typeof token !== "string") redirect("/forgot-password");
  return <ResetPassword token={token} />;
}
