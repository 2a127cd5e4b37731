import { z } from "zod";
import { loadAgent } from "@/lib/agents/load-agent";
import { messageSchema, nameSchema } from "@/lib/definition/schema/common";
import { HEADER_NAME } from "@/lib/definition/validation/request";
import { buildScope } from "@/lib/engine/scope";
import { initialState } from "@/lib/engine/state";
import { readUpload } from "@/lib/knowledge/document-input";
import { fetchPage } from "@/lib/knowledge/fetch-page";
import type { Language } from "@/lib/language/languages";
import { AppError } from "@/lib/platform/errors";
import { httpUrlSchema } from "@/lib/platform/fields";
import { readJson } from "@/lib/platform/http/read-body";
import { parse } from "@/lib/platform/parse";
import { enforceRateLimits } from "@/lib/platform/rate-limit";
import { listMcpTools } from "@/lib/tools/mcp/list-mcp-tools";
import { oversizedDocument } from "@/lib/tools/openapi/parse-document";
import { readOpenApi } from "@/lib/tools/openapi/read-openapi";
import { credentialsSchema, planCredentials } from "@/lib/tools/sources/credentials";
import type { Offer } from "@/lib/tools/sources/offer";
import { withFreshSecrets } from "@/lib/tools/with-fresh-secrets";
import type { Admin } from "@/lib/workspaces/actor";
import { loadSecrets } from "@/lib/workspaces/secrets/list-secrets";

const linkSchema = z.strictObject({ url: httpUrlSchema });
export const openApiBodies = { "application/json": linkSchema, "multipart/form-data": z.object({ file: z.file() }) };

export const mcpSourceSchema = linkSchema.extend({
  headers: z.record(nameSchema.regex(HEADER_NAME), messageSchema).optional(),
  credentials: credentialsSchema,
});

async function admit(admin: Admin, agentId: string) {
  const agent = await loadAgent(admin, agentId);
  await enforceRateLimits([{ key: `tool-sources:${admin.workspaceId}`, perMinute: 30 }]);
  return agent;
}

async function receive(request: Request): Promise<{ bytes: Buffer; url?: string }> {
  if (/^multipart\//i.test(request.headers.get("content-type") ?? "")) {
    return { bytes: Buffer.from(await (await readUpload(request)).file.arrayBuffer()) };
  }
  const { url } = parse(linkSchema, await readJson(request, 8192));
  return { url, bytes: (await fetchPage(url, "application/json, application/yaml")).bytes };
}

export async function readOpenApiSource(
  admin: Admin,
  agentId: string,
  request: Request,
  language: Language,
): Promise<Offer> {
  await admit(admin, agentId);
  const { bytes, url } = await receive(request).catch((error) => {
    throw error instanceof AppError && error.code === "too_large" ? oversizedDocument() : error;
  });
  return readOpenApi(bytes, language, url);
}

/** New credentials are only tried here. They are stored on import. */
export async function readMcpSource(
  admin: Admin,
  agentId: string,
  { credentials, ...server }: z.output<typeof mcpSourceSchema>,
  language: Language,
): Promise<Offer> {
  const { draft: definition } = await admit(admin, agentId);
  const stored = await loadSecrets(admin.workspaceId);
  const { secrets, authorize } = planCredentials(credentials, server.url, stored);
  const scope = buildScope({ definition, now: new Date(), pageVariables: {}, state: initialState() });
  const request = authorize(server);
  return withFreshSecrets(request, [...stored, ...secrets], (fresh) =>
    listMcpTools(request, fresh, { ...scope, language }),
  );
}
