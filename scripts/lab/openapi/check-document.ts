import { readFile } from "node:fs/promises";
import { dereference } from "@readme/openapi-parser";
import { z } from "zod";
import type { ToolServer } from "@/e2e/support/tool-server";
import { checkArguments } from "@/lib/definition/arguments";
import { withImportedTools } from "@/lib/definition/edits/import-tools";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { findProblems } from "@/lib/definition/validation/find-problems";
import { createToolRunner } from "@/lib/tools/create-tool-runner";
import { readOpenApi } from "@/lib/tools/openapi/read-openapi";
import { planCredentials } from "@/lib/tools/sources/credentials";
import { documentSchema, judgeRequest, KEY } from "./judge-request";
import { sampleOf } from "./sample";

export type Verdict = { source: string; outcome: "correct" | "not imported" | "WRONG"; note: string };

/** Imports each operation with the mock as its server, checks that it would publish, calls it and judges the request. */
export async function checkDocument(file: string, mock: ToolServer): Promise<Verdict[]> {
  const { candidates } = await readOpenApi(await readFile(file), "en");
  const document = documentSchema.parse(await dereference(file, { resolve: { external: false } }));
  const verdicts: Verdict[] = [];

  for (const { source, tool: offered, reason = "", credentials } of candidates) {
    if (!offered) {
      verdicts.push({ source, outcome: "not imported", note: reason });
      continue;
    }
    const { secrets, connect } = planCredentials(
      credentials.map((slot) => ({ ...slot, value: KEY })),
      mock.url,
      [],
    );
    const tool = connect(offered);
    const draft = withImportedTools(
      definitionSchema.parse({ name: "Check", prompt: "Help." }),
      [{ tool, confirm: "Sure?" }],
      "enterprise",
    );
    const given = z.record(z.string(), z.unknown()).parse(sampleOf(tool.parameters));
    const { args, faults: refused } = checkArguments(tool.parameters, given);

    mock.reset();
    const scope = { language: "en", timeZone: "UTC", now: new Date(), values: {}, args } as const;
    const result = await createToolRunner({ loadSecrets: async () => secrets })({
      tool,
      args,
      scope,
      idempotencyKey: "check",
    });
    const faults = [
      ...findProblems(draft, { secrets }).map(({ message }) => message.en),
      ...refused.map(({ message }) => message),
      ...(result.status === "success" ? [] : [result.message]),
      ...(mock.requests.length === 1 ? [] : [`${mock.requests.length} requests arrived`]),
      ...mock.requests.flatMap((request) => judgeRequest(document, source, given, request)),
    ];
    verdicts.push({ source, outcome: faults.length > 0 ? "WRONG" : "correct", note: faults.join("; ") || tool.id });
  }

  const documented = Object.entries(document.paths).flatMap(([path, item]) =>
    Object.keys(item).flatMap((key) =>
      /^(get|put|post|delete|options|head|patch|trace)$/.test(key) ? [`${key.toUpperCase()} ${path}`] : [],
    ),
  );
  const lost = documented.filter((source) => !candidates.some((candidate) => candidate.source === source));
  return [...verdicts, ...lost.map((source): Verdict => ({ source, outcome: "WRONG", note: "it was not listed" }))];
}
