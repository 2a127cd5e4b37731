import { registerClient, selectClientAuthMethod, startAuthorization } from "@modelcontextprotocol/sdk/client/auth.js";
import type { OAuthClientInformationMixed } from "@modelcontextprotocol/sdk/shared/auth.js";
import { problem } from "@/lib/definition/problem";
import type { Localized } from "@/lib/language/languages";
import { localize, texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import type { SignedIn } from "./connection";
import { discover } from "./discover";
import { withOAuthFetch } from "./with-oauth-fetch";

type Request = {
  url: string;
  redirectUri: string;
  state: string;
  clientId?: string;
  clientSecret?: string;
  scope?: string;
  /** The connection that this one replaces. */
  previous?: SignedIn;
};
type Server = Awaited<ReturnType<typeof discover>>;

function needsClient(why?: Localized): AppError {
  const advice = texts.tools.needsClient;
  const issue = problem("clientId", why ? localize((language) => `${advice[language]} ${why[language]}`) : advice);
  return new AppError("invalid_request", issue.message, { issues: [issue] });
}

function enteredClient({ clientId, clientSecret, previous }: Request, { metadata }: Server) {
  if (clientId) return { client_id: clientId, client_secret: clientSecret };
  // A saved secret goes only where it has gone before, or a server could name an endpoint of its own and collect it.
  if (!previous || previous.isRegistered || previous.tokenUrl !== metadata.token_endpoint) return undefined;
  return { client_id: previous.clientId, client_secret: previous.clientSecret };
}

/** Anew at every sign-in: servers forget clients, and Cauce's own address may have changed. */
async function register({ redirectUri }: Request, { issuer, metadata }: Server, scope?: string) {
  if (!metadata.registration_endpoint) throw needsClient();
  const methods = metadata.token_endpoint_auth_methods_supported ?? [];
  const clientMetadata = {
    client_name: "Cauce",
    redirect_uris: [redirectUri],
    grant_types: ["authorization_code", "refresh_token"],
    response_types: ["code"],
    token_endpoint_auth_method: selectClientAuthMethod({ client_id: "", client_secret: "" }, methods),
  };
  return withOAuthFetch((fetchFn) => registerClient(issuer, { metadata, clientMetadata, scope, fetchFn })).catch(
    (error: AppError) => Promise.reject(needsClient(error.localized)),
  );
}

/** The page at which a person grants access, and what to keep until they come back with a code. */
export async function prepareSignIn(request: Request) {
  const { url, redirectUri: redirectUrl, state, previous } = request;
  const server = await discover(url);
  const { issuer, metadata, resource } = server;
  const chosenScope = request.scope ?? previous?.scope;
  const scope = chosenScope ?? server.scope;
  const entered = enteredClient(request, server);
  const client: OAuthClientInformationMixed = entered ?? (await register(request, server, scope));
  const { authorizationUrl, codeVerifier } = await withOAuthFetch(() =>
    startAuthorization(issuer, { metadata, clientInformation: client, redirectUrl, scope, state, resource }),
  );
  const connection: SignedIn = {
    grant: "authorization_code",
    url,
    resource,
    issuer,
    scope: chosenScope,
    tokenUrl: metadata.token_endpoint,
    clientId: client.client_id,
    clientSecret: client.client_secret || undefined,
    authMethod: selectClientAuthMethod(client, metadata.token_endpoint_auth_methods_supported ?? []),
    isRegistered: !entered,
  };
  return { authorizationUrl: authorizationUrl.href, codeVerifier, connection };
}
