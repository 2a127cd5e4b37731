import { Invitation } from "@/components/auth/invitation";

export default async function InvitationPage({ params }: { params: Promise<{ id: string }> }) {
  return <Invitation id={(await params).id} />;
}
