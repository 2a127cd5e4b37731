import { exchangeAuthorization, fetchToken, refreshAuthorization } from "@modelcontextprotocol/sdk/client/auth.js";
import { ClientCredentialsProvider } from "@modelcontextprotocol/sdk/client/auth-extensions.js";
import type { OAuthTokens } from "@modelcontextprotocol/sdk/shared/auth.js";
import type { Connection, OwnClient, SignedIn, Tokens } from "./connection";
import { Declined, withOAuthFetch } from "./with-oauth-fetch";

/** A token is renewed this long before it expires, so that it does not expire on its way. */
const MARGIN_MS = 60_000;

function toTokens({ access_token: access, refresh_token: refresh, expires_in: seconds }: OAuthTokens): Tokens {
  if (!seconds) return { access, refresh };
  const expiresAt = Date.now() + seconds * 1000;
  return { access, refresh, expiresAt, renewAt: expiresAt - Math.min(MARGIN_MS, seconds * 500) };
}

/** The SDK takes a server's whole metadata, of which a token request reads only the endpoint and the method. */
const endpointOf = ({ tokenUrl, authMethod, clientId, clientSecret }: Connection) => ({
  metadata: {
    issuer: tokenUrl,
    authorization_endpoint: tokenUrl,
    response_types_supported: [],
    token_endpoint: tokenUrl,
    token_endpoint_auth_methods_supported: [authMethod],
  },
  clientInformation: { client_id: clientId, client_secret: clientSecret },
});

type Code = { authorizationCode: string; codeVerifier: string; redirectUri: string };

export async function exchangeCode(connection: SignedIn, code: Code): Promise<SignedIn> {
  const { tokenUrl, resource } = connection;
  const tokens = await withOAuthFetch((fetchFn) =>
    exchangeAuthorization(tokenUrl, { ...endpointOf(connection), ...code, resource, fetchFn }),
  );
  return { ...connection, tokens: toTokens(tokens) };
}

function asClient(connection: OwnClient): Promise<OAuthTokens> {
  const { tokenUrl, clientId, clientSecret, scope, audience } = connection;
  const provider = new ClientCredentialsProvider({ clientId, clientSecret, expectedIssuer: tokenUrl });
  provider.prepareTokenRequest = () =>
    new URLSearchParams({ grant_type: "client_credentials", ...(scope && { scope }), ...(audience && { audience }) });
  return withOAuthFetch((fetchFn) => fetchToken(provider, tokenUrl, { ...endpointOf(connection), fetchFn }));
}

function refresh(connection: SignedIn): Promise<OAuthTokens> {
  const { tokenUrl, resource, tokens } = connection;
  const refreshToken = tokens?.refresh;
  if (!refreshToken) throw new Declined("no_refresh_token");
  return withOAuthFetch((fetchFn) =>
    refreshAuthorization(tokenUrl, { ...endpointOf(connection), refreshToken, resource, fetchFn }),
  );
}

/** The connection with new tokens. Throws `Declined` when it has lapsed. */
export async function renewTokens(connection: Connection): Promise<Connection> {
  const tokens = await (connection.grant === "client_credentials" ? asClient(connection) : refresh(connection));
  return { ...connection, tokens: toTokens(tokens) };
}

/** Gets a client's first token. Servers take its secret in a header or in the body, and an admin seldom knows which. */
export function connectClient(client: Omit<OwnClient, "grant" | "authMethod">): Promise<Connection> {
  const attempt = (authMethod: string) => renewTokens({ ...client, grant: "client_credentials", authMethod });
  return attempt("client_secret_basic").catch(() => attempt("client_secret_post"));
}
