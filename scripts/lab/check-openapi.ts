import { readdirSync } from "node:fs";
import path from "node:path";
import { startToolServer } from "@/e2e/support/tool-server";
import { fail } from "../run";
import { checkDocument, type Verdict } from "./openapi/check-document";

const folder = process.argv[2] ?? fail("Usage: npm run check:openapi -- <folder of OpenAPI documents>");
const files = readdirSync(folder).filter((name) => /\.(json|ya?ml)$/i.test(name));
if (files.length === 0) fail(`There is no .json or .yaml file in ${folder}.`);

const mock = await startToolServer();
process.env.CAUCE_ALLOW_HOSTS = new URL(mock.url).host;

const all: Verdict[] = [];
for (const name of files.sort()) {
  const verdicts = await checkDocument(path.join(folder, name), mock).catch((error) =>
    fail(`${name}: ${error.message}`),
  );
  console.log(`\n${name}`);
  for (const { outcome, source, note } of verdicts) console.log(`  ${outcome.padEnd(13)} ${source.padEnd(36)} ${note}`);
  all.push(...verdicts);
}
await mock.close();

const count = (wanted: Verdict["outcome"]) => all.filter(({ outcome }) => outcome === wanted).length;
console.log(
  `\n${all.length} operations: ${count("correct")} correct, ${count("not imported")} not imported, ${count("WRONG")} wrong`,
);
process.exitCode = count("WRONG") > 0 ? 1 : 0;
