import { createOllama } from "ollama-ai-provider-v2";
import { z } from "zod";
import { jsonObjectsIn } from "@/lib/model/middleware/json-objects-in";
import { DEFAULT_CONTEXT_TOKENS } from "@/lib/model/provider-config";
import { type Adapter, asFetch, baseOf, changeLines, type Target } from "./adapter";
import { StreamedError } from "./provider-error";
import type { Post } from "./watched-fetch";

const client = ({ url, apiKey }: Target, post: Post) =>
  createOllama({
    baseURL: `${baseOf(url).replace(/\/(v1|api|api\/chat)$/, "")}/api`,
    headers: apiKey ? { authorization: `Bearer ${apiKey}` } : undefined,
    fetch: asFetch(post),
  });

const lineSchema = z.object({
  error: z.string().optional(),
  done: z.boolean().optional(),
  done_reason: z.string().optional(),
  message: z.looseObject({ tool_calls: z.array(z.unknown()).nullish() }).optional(),
});

/** The package skips an error in a stream, and takes any reply with a call for a whole one. So calls wait for the end. */
function withCallsLast(response: Response): Response {
  const calls: unknown[] = [];
  return changeLines(response, (line) => {
    const [chunk] = jsonObjectsIn(line);
    const { error, done, done_reason, message } = lineSchema.safeParse(chunk).data ?? {};
    if (error) throw new StreamedError(error);
    if (!message) return [];
    calls.push(...(message.tool_calls ?? []));
    const tool_calls = done && done_reason !== "length" ? calls : undefined;
    return [JSON.stringify(Object.assign({}, chunk, { message: { ...message, tool_calls } }))];
  });
}

type Body = { temperature?: number; max_output_tokens?: number };

export const adapter: Adapter = {
  chat(target) {
    const num_ctx = target.contextTokens ?? DEFAULT_CONTEXT_TOKENS;
    // The package puts these two settings where Ollama does not read them.
    const post: Post = async (url, init, { temperature, max_output_tokens: num_predict, ...body }: Body) => {
      // By default Ollama drops what does not fit, instructions included, and says nothing.
      const strict = { ...body, truncate: false, shift: false, options: { num_ctx, temperature, num_predict } };
      return withCallsLast(await target.post(url, init, strict));
    };
    return client(target, post).chat(target.model);
  },
  embedding: (target) => client(target, target.post).embedding(target.model),
  mayOpenThink: true,
};
