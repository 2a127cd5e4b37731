import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Eye, RefreshCw } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { CopyField } from "@/components/ui/copy-field";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { toast } from "@/components/ui/toast";
import type { IdentitySecret } from "@/lib/agents/identity-secret";

const signingExample = `import { SignJWT } from "jose";

const jwt = await new SignJWT({ name: user.name, email: user.email })
  .setProtectedHeader({ alg: "HS256" })
  .setSubject(String(user.id))
  .setExpirationTime("1h")
  .sign(new TextEncoder().encode(process.env.CAUCE_IDENTITY_SECRET));`;

export function IdentitySection() {
  const t = useMessages("appearance");
  const [isShown, setIsShown] = useState(false);
  return (
    <Section title={t.identity} description={t.identityDescription}>
      {isShown ? (
        <Secret />
      ) : (
        <Button icon={Eye} onClick={() => setIsShown(true)}>
          {t.reveal}
        </Button>
      )}
    </Section>
  );
}

function Secret() {
  const t = useMessages("appearance");
  const client = useQueryClient();
  const [asking, setAsking] = useState(false);
  const path = `/agents/${useDraft().agentId}/identity-secret`;
  const query = useQuery({ queryKey: [path], queryFn: () => api.get<IdentitySecret>(path), gcTime: 0 });

  async function rotate() {
    client.setQueryData([path], await api.post<IdentitySecret>(path));
    toast(t.rotated);
  }

  return (
    <>
      <QueryBoundary query={query}>
        {({ secret }) => <CopyField label={t.secret} hint={t.secretHint} value={secret} />}
      </QueryBoundary>
      <CopyField label={t.onServer} value={signingExample} />
      <CopyField label={t.onPage} value="window.Cauce.identify(jwt);" />
      <Button icon={RefreshCw} onClick={() => setAsking(true)}>
        {t.rotate}
      </Button>
      <ConfirmDialog
        open={asking}
        onOpenChange={setAsking}
        title={t.rotateTitle}
        description={t.rotateBody}
        confirmLabel={t.rotate}
        onConfirm={rotate}
      />
    </>
  );
}
