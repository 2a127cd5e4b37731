import { identitySecretSchema, readIdentitySecret, rotateIdentitySecret } from "@/lib/agents/identity-secret";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

const shared = { access: asAdmin, params: agentParams, response: identitySecretSchema };

export const GET = route({ ...shared, summary: "Read the secret that signs identities" }, ({ caller, params }) =>
  readIdentitySecret(caller, params.agentId),
);

export const POST = route({ ...shared, summary: "Replace the secret that signs identities" }, ({ caller, params }) =>
  rotateIdentitySecret(caller, params.agentId),
);
