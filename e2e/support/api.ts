import type { ErrorBody } from "@/lib/protocol/conversation";

export type Answer<Body> = { status: number; headers: Headers; body: Body & Partial<ErrorBody> };
type ExtraHeaders = Record<string, string>;

/** A JSON client for `/api/v1` that never throws on a status, so tests can assert on refusals. */
export function apiClient(serverUrl: string, bearer?: string, always: ExtraHeaders = {}) {
  async function send<Body = object>(method: string, path: string, body?: unknown, headers: ExtraHeaders = {}) {
    const isForm = body instanceof FormData;
    const response = await fetch(`${serverUrl}/api/v1${path}`, {
      method,
      headers: {
        ...(!isForm && { "content-type": "application/json" }),
        ...(bearer && { authorization: `Bearer ${bearer}` }),
        ...always,
        ...headers,
      },
      body: isForm ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: JSON.parse(text || "{}") } as Answer<Body>;
  }
  const withBody =
    (method: string) =>
    <Body = object>(path: string, body?: unknown, headers?: ExtraHeaders) =>
      send<Body>(method, path, body, headers);
  return {
    send,
    get: <Body = object>(path: string, headers?: ExtraHeaders) => send<Body>("GET", path, undefined, headers),
    post: withBody("POST"),
    put: withBody("PUT"),
    patch: withBody("PATCH"),
    delete: withBody("DELETE"),
  };
}

export type Api = ReturnType<typeof apiClient>;

/** The body of an answer that a test's setup relies on. */
export async function ok<Body>(pending: Promise<Answer<Body>>): Promise<Body> {
  const { status, body } = await pending;
  if (status >= 300) throw new Error(`Expected success, got ${status}: ${JSON.stringify(body)}`);
  return body;
}

export const OPERATOR_KEY = "operator-key-for-tests";

export async function createWorkspace(serverUrl: string, options: { plan?: string; ownerEmail?: string } = {}) {
  const created = await ok(
    apiClient(serverUrl, OPERATOR_KEY).post<{ id: string; apiKey: string; inviteUrl?: string }>("/workspaces", {
      name: "Test workspace",
      ...options,
    }),
  );
  return { ...created, api: apiClient(serverUrl, created.apiKey) };
}

export async function publishAgent(api: Api, definition: unknown): Promise<string> {
  const { id } = await ok(api.post<{ id: string }>("/agents", definition));
  await ok(api.post(`/agents/${id}/publish`));
  return id;
}
