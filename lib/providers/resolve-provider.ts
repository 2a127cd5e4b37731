import { z } from "zod";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import type { ProviderConfig } from "@/lib/model/provider-config";
import { decrypt } from "@/lib/platform/crypto";
import { AppError, invalid } from "@/lib/platform/errors";
import { credentialSchema, displayNameSchema, httpUrlSchema } from "@/lib/platform/fields";
import { checkUrl } from "@/lib/platform/outbound/guarded-fetch";
import { findOwnProvider } from "./load-provider";

export const providerInputSchema = z.object({
  baseUrl: httpUrlSchema.optional().describe("Without one, the provider is OpenAI."),
  apiKey: credentialSchema
    .nullish()
    .describe("Left out, the saved key is kept if the URL is the same. Null is no key."),
  model: displayNameSchema,
  embeddingModel: z.string().trim().max(100).optional().describe("With one, knowledge is also searched by meaning."),
});
export type ProviderInput = z.infer<typeof providerInputSchema>;

const refuse = (path: keyof ProviderInput, message: Localized) => invalid([{ path, message }]);

/** A saved key goes only to the URL that it was entered for, or any admin could read it from a server of theirs. */
async function savedKey(workspaceId: string, baseUrl: string | undefined): Promise<string | undefined> {
  const saved = await findOwnProvider(workspaceId);
  if (!saved?.apiKey) return undefined;
  if (saved.baseUrl === (baseUrl ?? null)) return decrypt(saved.apiKey);
  throw refuse("apiKey", texts.providers.addressChanged);
}

export async function resolveProvider(workspaceId: string, input: ProviderInput): Promise<ProviderConfig> {
  const { baseUrl, model } = input;
  if (baseUrl) {
    await checkUrl(baseUrl).catch((error) => {
      throw error instanceof AppError ? refuse("baseUrl", error.localized) : error;
    });
  }
  const apiKey = input.apiKey === undefined ? await savedKey(workspaceId, baseUrl) : (input.apiKey ?? undefined);
  if (apiKey || baseUrl) return { baseUrl, apiKey, model, profile: "standard", guarded: true, workspaceId };
  throw refuse("apiKey", texts.providers.keyRequired);
}
