import type {
  EmbeddingModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3StreamPart,
  SharedV3ProviderOptions,
  TranscriptionModelV3,
} from "@ai-sdk/provider";
import type { Post } from "./watched-fetch";

/** An adapter always hands its package the URL and the key, or the package would take the operator's environment's. */
export type Target = { url: URL; apiKey: string; model: string; contextTokens?: number; post: Post };

/** As much of the SDK's model as is used. */
export type Chat = {
  doStream(options: LanguageModelV3CallOptions): PromiseLike<{
    stream: AsyncIterable<LanguageModelV3StreamPart>;
    response?: { headers?: Record<string, string> };
  }>;
};

/** All that is particular to one kind of provider. */
export type Adapter = {
  chat(target: Target): Chat;
  embedding?(target: Target): EmbeddingModelV3;
  transcription?(target: Target): TranscriptionModelV3;
  /** Settings that make the model reason as little as it can. */
  leastEffort?(model: string): SharedV3ProviderOptions | undefined;
  /** Its calls come with ids of ours, because their reasoning refers to them. */
  namesCalls?: boolean;
  /** It serves open models, whose templates may open `<think>` themselves. */
  mayOpenThink?: boolean;
};

export const asFetch =
  (post: Post): typeof fetch =>
  (url, init = {}) =>
    post(String(url), init, init.body instanceof FormData ? init.body : JSON.parse(String(init.body)));

/** Providers' manuals often show the whole endpoint, and that is what gets pasted as the base URL. */
export const baseOf = ({ origin, pathname }: URL): string =>
  origin + pathname.replace(/(\/chat\/completions|\/responses|\/messages)?\/*$/, "");

/** The response with each line of its body replaced by what `change` returns. */
export function changeLines(response: Response, change: (line: string) => string[]): Response {
  if (!response.ok || !response.body) return response;
  const decoder = new TextDecoder();
  let rest = "";
  const changed = (lines: string[]) => Buffer.from([...lines.flatMap(change), ""].join("\n"));
  const byLine = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, controller) {
      const lines = (rest + decoder.decode(bytes, { stream: true })).split("\n");
      rest = lines.pop() ?? "";
      controller.enqueue(changed(lines));
    },
    flush: (controller) => controller.enqueue(changed(rest ? [rest] : [])),
  });
  return new Response(response.body.pipeThrough(byLine), response);
}
