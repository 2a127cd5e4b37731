import { discoverOAuthServerInfo, extractWWWAuthenticateParams } from "@modelcontextprotocol/sdk/client/auth.js";
import { checkResourceAllowed } from "@modelcontextprotocol/sdk/shared/auth-utils.js";
import { LATEST_PROTOCOL_VERSION } from "@modelcontextprotocol/sdk/types.js";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { describeFailure } from "@/lib/platform/outbound/failures";
import { guardedFetch } from "@/lib/platform/outbound/guarded-fetch";
import { OAUTH_TIMEOUT_MS, withOAuthFetch } from "./with-oauth-fetch";

const refuse = (message: Localized) => new AppError("invalid_request", message);

/** A server that wants a token says, as it refuses, where to read how to get one. */
async function challengeOf(url: string) {
  const params = {
    protocolVersion: LATEST_PROTOCOL_VERSION,
    capabilities: {},
    clientInfo: { name: "Cauce", version: "1" },
  };
  const response = await guardedFetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 0, method: "initialize", params }),
    signal: AbortSignal.timeout(OAUTH_TIMEOUT_MS),
  }).catch((error) => Promise.reject(new AppError("invalid_request", describeFailure(error))));
  await response.body?.cancel();
  return extractWWWAuthenticateParams(response);
}

/** Where and how to sign in to the MCP server at `url`. */
export async function discover(url: string) {
  const { resourceMetadataUrl, scope: asked } = await challengeOf(url);
  const found = await withOAuthFetch((fetchFn) => discoverOAuthServerInfo(url, { resourceMetadataUrl, fetchFn }));
  const { authorizationServerUrl: issuer, authorizationServerMetadata: metadata, resourceMetadata } = found;
  if (!metadata) {
    throw refuse(texts.tools.oauth.notOffered);
  }

  const { origin, pathname, protocol } = new URL(url);
  const resource = resourceMetadata?.resource ?? origin + pathname.replace(/^\/$/, "");
  // The server must ask for access to itself, or it could obtain a token that is valid at another server.
  if (!checkResourceAllowed({ requestedResource: url, configuredResource: resource })) {
    throw refuse(texts.tools.oauth.otherResource({ resource: resource.slice(0, 200) }));
  }
  const endpoints = [issuer, metadata.authorization_endpoint, metadata.token_endpoint, metadata.registration_endpoint];
  if (endpoints.some((endpoint) => endpoint && !["https:", protocol].includes(new URL(endpoint).protocol))) {
    throw refuse(texts.tools.oauth.notHttps);
  }

  const scopes = asked?.split(" ") ?? resourceMetadata?.scopes_supported ?? [];
  // Some servers give a refresh token only for `offline_access`. It is not requested alone, which would drop their
  // default scopes.
  const lasting = scopes.length > 0 && metadata.scopes_supported?.includes("offline_access") ? ["offline_access"] : [];
  return { issuer, metadata, resource, scope: [...new Set([...scopes, ...lasting])].join(" ") || undefined };
}
