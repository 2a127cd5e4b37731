import { z } from "zod";
import type { Language } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";
import type { Access } from "@/lib/platform/http/route";
import { settings } from "@/lib/platform/settings";

export const demoAgentId = (language: Language) => `demo-${language}`;

const whileDemoIsOn: Access<undefined> = {
  scheme: "none",
  async identify() {
    if (!settings().demo) throw notFound(texts.demo.theDemo);
  },
};

/** The clinic stands for somebody else's system, so the OpenAPI document does not describe it. */
export const demoRoute = { access: whileDemoIsOn, response: z.unknown() };
