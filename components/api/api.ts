import { z } from "zod";
import { pickLanguage } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { ApiError } from "./api-error";
import { tabWorkspace } from "./tab-workspace";

type Init = { method: string; headers: Record<string, string>; body?: string | FormData | Blob; signal?: AbortSignal };

/** `fetch` cannot tell how much of an upload has gone. */
const fetchWithProgress = (onProgress: (share: number) => void) => (url: string, init: Init) =>
  new Promise<Response>((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(init.method, url);
    for (const [name, value] of Object.entries(init.headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
    request.onload = () => resolve(new Response(request.responseText || null, { status: request.status }));
    request.onerror = reject;
    request.onabort = reject;
    init.signal?.addEventListener("abort", () => request.abort());
    request.send(init.body);
  });

export type RequestOptions = {
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** Lets the request outlive the page. */
  keepalive?: boolean;
  /** Told what share of the body has been sent, from 0 to 1. */
  onProgress?: (share: number) => void;
};

const errorSchema = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    issues: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
  }),
});

/** Signing in leads back to this page. */
export function goToSignIn(): void {
  location.replace(`/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`);
}

const pageLanguage = () => pickLanguage(document.documentElement.lang);

export const noAnswer = (status = 0) =>
  new ApiError(status, { code: "unreachable", message: texts.platform.unreachable[pageLanguage()] });

// A proxy's error page, or a body cut short, is not JSON.
const jsonOf = (response: Response): Promise<unknown> => response.json().catch(() => Promise.reject(noAnswer()));

/** The response of a request that succeeded, unread. */
export async function send(method: string, path: string, body: unknown, options: RequestOptions = {}) {
  const isJson = body !== undefined && !(body instanceof FormData || body instanceof Blob);
  const start = options.onProgress ? fetchWithProgress(options.onProgress) : fetch;
  const workspaceId = tabWorkspace();
  const response = await start(`/api/v1${path}`, {
    method,
    signal: options.signal,
    keepalive: options.keepalive,
    headers: {
      "accept-language": pageLanguage(),
      ...(workspaceId && { "x-cauce-workspace": workspaceId }),
      ...(isJson && { "content-type": "application/json" }),
      ...options.headers,
    },
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => Promise.reject(noAnswer()));
  if (response.ok) return response;

  const refusal = errorSchema.safeParse(await jsonOf(response));
  if (response.status === 401 && location.pathname !== "/sign-in") goToSignIn();
  throw refusal.success ? new ApiError(response.status, refusal.data.error) : noAnswer(response.status);
}

async function request<Result>(method: string, path: string, body: unknown, options?: RequestOptions) {
  const response = await send(method, path, body, options);
  return (response.status === 204 ? undefined : await jsonOf(response)) as Result;
}

const withBody =
  (method: string) =>
  <Result = void>(path: string, body?: unknown, options?: RequestOptions) =>
    request<Result>(method, path, body, options);

/** Paths are relative to `/api/v1`. Every failure is an `ApiError`. */
export const api = {
  get: <Result>(path: string, options?: RequestOptions) => request<Result>("GET", path, undefined, options),
  delete: <Result = void>(path: string, options?: RequestOptions) =>
    request<Result>("DELETE", path, undefined, options),
  post: withBody("POST"),
  put: withBody("PUT"),
  patch: withBody("PATCH"),
};
