import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { z } from "zod";
import { type Adapter, asFetch, baseOf } from "@/lib/model/providers/adapter";
import type { Post } from "@/lib/model/providers/watched-fetch";
import { compatibleChat } from "./chat";

const vectorsSchema = z.looseObject({ data: z.array(z.looseObject({ index: z.int().catch(0) })) });

/** The SDK takes vectors in the order they come, and only their `index` says which text each is for. */
const inOrder =
  (post: Post): Post =>
  async (...request) => {
    const response = await post(...request);
    if (!response.ok) return response;
    const answer = vectorsSchema.safeParse(await response.json().catch(() => undefined)).data;
    return Response.json({ ...answer, data: answer?.data.toSorted((a, b) => a.index - b.index) ?? [] });
  };

export const adapter: Adapter = {
  chat: compatibleChat,
  embedding: ({ url, apiKey, model, post }) =>
    createOpenAICompatible({
      name: "compatible",
      baseURL: baseOf(url),
      queryParams: Object.fromEntries(url.searchParams),
      apiKey,
      fetch: asFetch(inOrder(post)),
    }).embeddingModel(model),
  transcription: ({ url, apiKey, model, post }) =>
    createOpenAI({ baseURL: baseOf(url), apiKey, fetch: asFetch(post) }).transcription(model),
  namesCalls: true,
  mayOpenThink: true,
};
