import { parseArgs } from "node:util";
import { z } from "zod";
import { connect } from "@/lib/model/connect";
import { createModel } from "@/lib/model/create-model";
import { operatorProvider } from "@/lib/providers/load-provider";
import { fail } from "../run";
import { evaluateCases, startDemo } from "./eval/demo";
import { providerSettings } from "./eval/provider-settings";
import { routingSet } from "./eval/requests";
import { evaluateReview, outsideReplies, ownReplies } from "./eval/review";
import { evaluateRouting } from "./eval/routing";
import { evaluateTransfers } from "./eval/transfers";
import { halves } from "./eval/trial";
import { evaluateTruth } from "./eval/truth";
import { evaluateWording } from "./eval/wording";
import { describeMachine } from "./figures";
import { evalLanguages } from "./languages-in";

const partSchema = z.enum(["routing", "review", "compliance", "cases", "truth", "transfers", "wording"]);

const optionsSchema = z.object({
  data: z.string().optional(),
  half: z.enum(halves).default("held-out"),
  language: z.enum(evalLanguages).optional(),
  "at-once": z.coerce.number().int().min(1).default(1),
});

async function main() {
  const text = { type: "string" } as const;
  const options = { data: text, half: text, language: text, "at-once": text };
  const { positionals, values } = parseArgs({ allowPositionals: true, options });
  const parts = positionals.length > 0 ? partSchema.array().parse(positionals) : partSchema.options;
  const { data = "", half, language, "at-once": atOnce } = optionsSchema.parse(values);
  if (!data && (parts.includes("routing") || parts.includes("compliance")))
    throw new Error("Give --data, the folder that holds intents/ and compliance/.");
  const env = providerSettings();
  const provider = operatorProvider();
  if (!provider) throw new Error("No provider is set.");
  const model = createModel(provider);
  // A model that cannot be reached would otherwise get a score.
  await connect(provider).complete({ system: "Say OK.", history: [{ role: "user", text: "Hello" }] });
  console.log(`${provider.model}, ${provider.profile} profile, ${half} half; ${describeMachine()}`);

  function print(title: string, { figures, mistakes = [] }: { figures: object; mistakes?: string[] }) {
    console.log(`\n${title}`);
    // The other half stays unseen, so that nothing is fitted to it.
    if (half === "tuned") for (const mistake of mistakes) console.log(`  ${mistake}`);
    console.table(figures);
  }
  const demo = parts.some((part) => ["cases", "truth", "transfers"].includes(part)) ? await startDemo(env) : undefined;
  try {
    for (const part of parts) {
      if (part === "compliance") print(part, await evaluateReview(model, outsideReplies(data, half), atOnce));
      for (const one of language ? [language] : evalLanguages) {
        const title = `${part} (${one})`;
        if (part === "routing") print(title, await evaluateRouting(model, one, routingSet(data, one, half), atOnce));
        if (part === "review") print(title, await evaluateReview(model, ownReplies(one, half), atOnce));
        if (part === "wording") print(title, await evaluateWording(connect(provider).ask, one));
        if (part === "cases" && demo) print(title, await evaluateCases(demo, one));
        if (part === "transfers" && demo) print(title, await evaluateTransfers(demo, one, atOnce));
        if (part === "truth" && demo) print(title, await evaluateTruth(demo, one, atOnce));
      }
    }
  } finally {
    await demo?.stop();
  }
}

await main().catch(fail);
