import { PasswordResets } from "@/components/settings/operator/password-resets";
import { Workspaces } from "@/components/settings/operator/workspaces";

export default function OperatorPage() {
  return (
    <>
      <Workspaces />
      <PasswordResets />
    </>
  );
}
