import { createHash, randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { json, text } from "node:stream/consumers";
import { z } from "zod";
import { listen } from "./http";
import { MCP_KEY, type startMcpServer } from "./mcp-server";

/** A client that was registered beforehand. Its secret has characters that must be encoded in a form. */
export const OWN_CLIENT = { clientId: "shop-app", clientSecret: "hidden-client+secret/1" };

type Grant = { clientId: string; resource: string | null; isEnded?: boolean };
type Reply = [status: number, body: object];

const registrationSchema = z.object({ redirect_uris: z.array(z.url()).min(1), token_endpoint_auth_method: z.string() });
const refusal = (error: string, status = 400): Reply => [status, { error }];
const hidden = (kind: string) => `hidden-${kind}-${randomUUID()}`;

const defaults = () => ({
  registers: true,
  authMethod: "client_secret_basic",
  metadata: {} as object,
  /** Replaces fields of a token response. */
  tokenFields: {} as object,
  /** Runs before a token request, and answers it if it returns anything. */
  intercept: (async () => undefined) as (form: URLSearchParams) => Promise<Reply | undefined>,
  tokenRequests: [] as Record<string, string>[],
});

/**
 * An OAuth 2.1 server on loopback, with metadata (RFC 8414), registration (7591), PKCE (7636), resource indicators
 * (8707) and `iss` (9207). Refresh tokens rotate, and one used twice ends its grant. All that it issues starts with
 * `hidden-`, so that a test can look for leaks.
 */
export async function startAuthorizationServer() {
  const state = defaults();
  const clients = new Map<string, { secret: string; redirects?: string[] }>([
    [OWN_CLIENT.clientId, { secret: OWN_CLIENT.clientSecret }],
  ]);
  const codes = new Map<string, URLSearchParams>();
  const accessTokens = new Map<string, Grant>();
  const refreshTokens = new Map<string, { grant: Grant; isUsed: boolean }>();

  function issue(grant: Grant, withRefresh = true): Reply {
    const [access_token, refresh_token] = [hidden("access"), withRefresh ? hidden("refresh") : null];
    accessTokens.set(access_token, grant);
    if (refresh_token) refreshTokens.set(refresh_token, { grant, isUsed: false });
    return [200, { access_token, refresh_token, token_type: "Bearer", expires_in: 3600, ...state.tokenFields }];
  }

  function authenticate({ headers }: IncomingMessage, form: URLSearchParams) {
    const basic = atob(headers.authorization?.replace("Basic ", "") ?? "").split(":");
    const [id, secret] =
      state.authMethod === "client_secret_basic" ? basic : [form.get("client_id"), form.get("client_secret")];
    return id && clients.get(id)?.secret === secret ? id : undefined;
  }

  function token(clientId: string, form: URLSearchParams): Reply {
    const resource = form.get("resource");
    if (form.get("grant_type") === "client_credentials") return issue({ clientId, resource }, false);
    if (form.get("grant_type") === "refresh_token") {
      const held = refreshTokens.get(form.get("refresh_token") ?? "");
      if (held?.isUsed) held.grant.isEnded = true;
      if (!held || held.grant.isEnded || held.grant.clientId !== clientId) return refusal("invalid_grant");
      held.isUsed = true;
      return resource === held.grant.resource ? issue(held.grant) : refusal("invalid_target");
    }
    const asked = codes.get(form.get("code") ?? "");
    codes.delete(form.get("code") ?? "");
    const challenge = createHash("sha256")
      .update(form.get("code_verifier") ?? "")
      .digest("base64url");
    const proof = { client_id: clientId, code_challenge: challenge, redirect_uri: form.get("redirect_uri"), resource };
    const holds = Object.entries(proof).every(([name, value]) => asked?.get(name) === value);
    return holds ? issue({ clientId, resource }) : refusal("invalid_grant");
  }

  /** The consent page, whose links go back to the client. */
  function authorize(query: URLSearchParams, response: ServerResponse) {
    const client = clients.get(query.get("client_id") ?? "");
    const redirect = query.get("redirect_uri") ?? "";
    const isValid = query.get("response_type") === "code" && query.get("code_challenge_method") === "S256";
    if (!client || client.redirects?.includes(redirect) === false || !isValid) return response.writeHead(400).end();
    const code = randomUUID();
    codes.set(code, query);
    const back = (fields: object) =>
      `${redirect}?${new URLSearchParams({ ...fields, state: query.get("state") ?? "", iss: server.url })}`;
    response
      .writeHead(200, { "content-type": "text/html", "cross-origin-opener-policy": "same-origin" })
      .end(`<a href="${back({ code })}">Allow</a> <a href="${back({ error: "access_denied" })}">Deny</a>`);
  }

  async function answer(path: string, incoming: IncomingMessage): Promise<Reply> {
    if (path === "/token") {
      const form = new URLSearchParams(await text(incoming));
      state.tokenRequests.push(Object.fromEntries(form));
      const clientId = authenticate(incoming, form);
      return (await state.intercept(form)) ?? (clientId ? token(clientId, form) : refusal("invalid_client", 401));
    }
    if (path === "/register") {
      const wanted = registrationSchema.parse(await json(incoming));
      const [client_id, client_secret] = [randomUUID(), hidden("client")];
      clients.set(client_id, { secret: client_secret, redirects: wanted.redirect_uris });
      return [201, { ...wanted, client_id, client_secret }];
    }
    if (path !== "/.well-known/oauth-authorization-server") return [404, {}];
    const metadata = {
      issuer: server.url,
      authorization_endpoint: `${server.url}/authorize`,
      token_endpoint: `${server.url}/token`,
      registration_endpoint: state.registers ? `${server.url}/register` : undefined,
      scopes_supported: ["orders", "offline_access"],
      response_types_supported: ["code"],
      code_challenge_methods_supported: ["S256"],
      token_endpoint_auth_methods_supported: [state.authMethod],
    };
    return [200, { ...metadata, ...state.metadata }];
  }

  const server = await listen(async (incoming, response) => {
    const { pathname, searchParams } = new URL(incoming.url ?? "", "http://localhost");
    if (pathname === "/authorize") return authorize(searchParams, response);
    const [status, body] = await answer(pathname, incoming);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });

  const grantOf = (authorization: unknown) => {
    const grant = accessTokens.get(String(authorization).replace("Bearer ", ""));
    return grant?.isEnded ? undefined : grant;
  };

  return Object.assign(state, {
    url: server.url,
    grantOf,
    revokeAccessTokens: () => accessTokens.clear(),
    endGrants() {
      for (const { grant } of refreshTokens.values()) grant.isEnded = true;
    },
    /** Makes an MCP server take only this one's tokens for it, and say so (RFC 9728). */
    protect(mcp: Awaited<ReturnType<typeof startMcpServer>>, resource = mcp.url) {
      mcp.intercept = (_method, response, incoming) => {
        if (incoming.url === "/about")
          return response.end(JSON.stringify({ resource, authorization_servers: [server.url] }));
        if (grantOf(incoming.headers.authorization)?.resource !== mcp.url) {
          const challenge = `Bearer resource_metadata="${mcp.origin}/about", scope="orders"`;
          return response.writeHead(401, { "www-authenticate": challenge }).end();
        }
        incoming.headers.authorization = `Bearer ${MCP_KEY}`;
        return false;
      };
    },
    reset: () => void Object.assign(state, defaults()),
    close: server.close,
  });
}
