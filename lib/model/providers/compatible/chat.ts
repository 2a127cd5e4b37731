import { convertToOpenAICompatibleChatMessages, prepareTools } from "@ai-sdk/openai-compatible/internal";
import { APICallError, type LanguageModelV3CallOptions } from "@ai-sdk/provider";
import { baseOf, type Chat, type Target } from "@/lib/model/providers/adapter";
import { type ChatBody, mendRequest } from "./mend-request";
import { readReply } from "./read-reply";

function bodyOf(model: string, options: LanguageModelV3CallOptions) {
  const { tools, toolChoice } = prepareTools({ tools: options.tools, toolChoice: options.toolChoice });
  const schema = options.responseFormat?.type === "json" && options.responseFormat.schema;
  return {
    model,
    max_tokens: options.maxOutputTokens,
    temperature: options.temperature,
    ...(schema && {
      response_format: { type: "json_schema", json_schema: { schema, strict: true, name: "response" } },
    }),
    messages: convertToOpenAICompatibleChatMessages(options.prompt),
    tools,
    tool_choice: toolChoice,
    stream: true,
    stream_options: { include_usage: true },
  };
}

/**
 * Speaks `/chat/completions`. The SDK writes the messages but does not read the reply: it takes for errors the ways in
 * which these servers differ from OpenAI's, and its chain of streams would be a quarter of what an open reply holds.
 */
export function compatibleChat({ url: base, apiKey, model, post }: Target): Chat {
  const url = `${baseOf(base)}/chat/completions${base.search}`;
  const headers = { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) };

  async function send(body: ChatBody, signal?: AbortSignal): Promise<Awaited<ReturnType<Chat["doStream"]>>> {
    const response = await post(url, { headers, signal }, body);
    const responseHeaders = Object.fromEntries(response.headers);
    if (response.ok) return { stream: readReply(response), response: { headers: responseHeaders } };
    const { status: statusCode, statusText: message } = response;
    const responseBody = await response.text();
    const mended = (statusCode === 400 || statusCode === 422) && mendRequest(body, responseBody);
    if (mended) return send(mended, signal);
    throw new APICallError({ message, url, requestBodyValues: {}, statusCode, responseHeaders, responseBody });
  }

  return { doStream: (options) => send(bodyOf(model, options), options.abortSignal) };
}
