import { ForgotPassword } from "@/components/auth/forgot-password";
import { settings } from "@/lib/platform/settings";

export default function ForgotPasswordPage() {
  return <ForgotPassword sendsEmail={Boolean(settings().smtpUrl)} />;
}
