import type { RouteHandler } from "@/lib/platform/http/route";

/**
 * Lets a page on another origin read the answer. Chat routes use no cookies, and the handler itself refuses origins
 * that the agent does not allow; that refusal is left unreadable, like any other failed cross-origin request.
 */
export function crossOrigin(handler: RouteHandler): RouteHandler {
  const wrapped = async (...args: Parameters<RouteHandler>) => {
    const response = await handler(...args);
    const origin = args[0].headers.get("origin");
    response.headers.append("vary", "origin");
    if (origin && response.status !== 403) {
      response.headers.set("access-control-allow-origin", origin);
      response.headers.set("access-control-expose-headers", "retry-after, x-vercel-ai-ui-message-stream");
    }
    return response;
  };
  return Object.assign(wrapped, { spec: handler.spec });
}

/** A preflight carries no token, so the agent is not known until the request itself. */
export function preflight(request: Request): Response {
  return new Response(null, {
    status: 204,
    headers: {
      "access-control-allow-origin": request.headers.get("origin") ?? "*",
      "access-control-allow-methods": "GET, POST, PUT",
      "access-control-allow-headers": request.headers.get("access-control-request-headers") ?? "",
      "access-control-max-age": "86400",
      vary: "origin, access-control-request-headers",
    },
  });
}
