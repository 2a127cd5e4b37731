import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";

export const REPORTS = "test-results/reports";

const vitestReport = z
  .object({
    numTotalTests: z.number(),
    numPassedTests: z.number(),
    numFailedTests: z.number(),
    testResults: z.array(z.object({ status: z.string(), assertionResults: z.array(z.object({ status: z.string() })) })),
  })
  .transform(({ numTotalTests, numPassedTests, numFailedTests, testResults }) => {
    // A file that cannot load, or whose hook throws, fails without any of its tests failing.
    const brokenFiles = testResults.filter(
      (file) => file.status === "failed" && file.assertionResults.every((test) => test.status !== "failed"),
    );
    const skipped = numTotalTests - numPassedTests - numFailedTests;
    return { passed: numPassedTests, failed: numFailedTests + brokenFiles.length, skipped };
  });

const playwrightReport = z
  .object({
    stats: z.object({ expected: z.number(), unexpected: z.number(), skipped: z.number() }),
    errors: z.array(z.unknown()),
  })
  .transform(({ stats, errors }) => ({
    passed: stats.expected,
    failed: stats.unexpected + errors.length,
    skipped: stats.skipped,
  }));

/** `N passed, N failed` over the test runners' JSON reports. */
export function tally(reports: unknown[]): string {
  const counts = reports.map((report) => z.union([vitestReport, playwrightReport]).parse(report));
  const sum = (key: keyof (typeof counts)[number]) => counts.reduce((total, count) => total + count[key], 0);
  return `${sum("passed")} passed, ${sum("failed")} failed${sum("skipped") ? `, ${sum("skipped")} skipped` : ""}`;
}

export function readReports(): unknown[] {
  const files = existsSync(REPORTS) ? readdirSync(REPORTS) : [];
  return files.map((file) => JSON.parse(readFileSync(path.join(REPORTS, file), "utf8")));
}
