import { DEFAULT_TOOL_TIMEOUT_MS, type HttpTool, writes } from "@/lib/definition/schema/tool";
import type { ToolRequest, ToolResult } from "@/lib/engine/ports";
import type { Localized } from "@/lib/language/languages";
import { asFailure } from "@/lib/platform/create-scrubber";
import { answered, describeFailure, notFollowed, provesNotDone, timedOut } from "@/lib/platform/outbound/failures";
import { guardedFetch } from "@/lib/platform/outbound/guarded-fetch";
import { scrubberFor } from "./address-request";
import { buildHttpRequest } from "./build-http-request";
import { readToolBody } from "./read-tool-body";
import type { Secret } from "./secret";

/** After a write, these redirects mean "done, see the result there". Other redirects mean "send it there instead". */
const SEE_RESULT = [302, 303];

export async function runHttpTool(request: ToolRequest<HttpTool>, secrets: Secret[]): Promise<ToolResult> {
  const { tool, scope } = request;
  const built = buildHttpRequest(request, secrets);
  const { url, sentSecrets: _, ...init } = built;
  const scrub = scrubberFor(built, secrets);
  const say = (message: Localized) => scrub(message[scope.language]);
  const timeoutMs = tool.timeoutMs ?? DEFAULT_TOOL_TIMEOUT_MS;
  const signal = AbortSignal.timeout(timeoutMs);

  let connected = false;
  /** The server took the write and pointed elsewhere, so no later failure proves that it was not done. */
  let taken = false;
  let declined: URL | undefined;

  function mayFollow(next: URL, status: number): boolean {
    const becomesGet = status === 303 || (status === 302 && tool.method === "POST");
    const repeatsWrite = writes(tool) && !taken && !becomesGet;
    taken ||= writes(tool) && SEE_RESULT.includes(status);
    if (repeatsWrite || next.origin !== url.origin) declined = next;
    return !declined;
  }

  try {
    const response = await guardedFetch(url, { ...init, signal, mayFollow, onConnect: () => (connected = true) });
    if (response.ok) return { status: "success", body: await readToolBody(response, scrub) };
    // The status decides, even if the body is cut off.
    const body = await readToolBody(response, asFailure(scrub)).catch(() => undefined);
    const message = say(declined ? notFollowed(declined) : answered(response.status));
    const isUnknown = taken || (writes(tool) && !provesNotDone(response.status));
    return isUnknown ? { status: "unknown", message } : { status: "error", message, httpStatus: response.status, body };
  } catch (error) {
    const message = say(signal.aborted ? timedOut(timeoutMs) : describeFailure(error));
    return { status: writes(tool) && connected ? "unknown" : "error", message };
  }
}
