import { z } from "zod";
import { type Language, languages } from "@/lib/protocol/language";
import { notFound } from "@/lib/server/errors";
import type { Access } from "@/lib/server/http/route";
import { settings } from "@/lib/server/settings";

export const demoAgentId = (language: Language) => `demo-${language}`;

/** Their ids are public, so with the demo off anyone could otherwise spend the workspace's tokens through them. */
export const isClosedDemoAgent = (agentId: string) =>
  !settings().demo && languages.some((language) => demoAgentId(language) === agentId);

const whileDemoIsOn: Access<undefined> = {
  scheme: "none",
  async identify() {
    if (!settings().demo) throw notFound({ en: "The demo", es: "la demo" });
  },
};

/** The clinic stands for somebody else's system, so the OpenAPI document does not describe it. */
export const demoRoute = { access: whileDemoIsOn, response: z.unknown() };
