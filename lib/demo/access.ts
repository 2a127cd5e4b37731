import { z } from "zod";
import { notFound } from "@/lib/platform/errors";
import type { Access } from "@/lib/platform/http/route";
import { settings } from "@/lib/platform/settings";
import type { Language } from "@/lib/protocol/language";

export const demoAgentId = (language: Language) => `demo-${language}`;

const whileDemoIsOn: Access<undefined> = {
  scheme: "none",
  async identify() {
    if (!settings().demo) throw notFound({ en: "The demo", es: "la demo" });
  },
};

/** The clinic stands for somebody else's system, so the OpenAPI document does not describe it. */
export const demoRoute = { access: whileDemoIsOn, response: z.unknown() };
