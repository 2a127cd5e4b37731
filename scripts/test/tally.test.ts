import { expect, it } from "vitest";
import { tally } from "./tally";

it("adds up both runners, counting a file that could not load as a failure", () => {
  const vitest = {
    numTotalTests: 4,
    numPassedTests: 2,
    numFailedTests: 1,
    testResults: [
      { status: "failed", assertionResults: [{ status: "failed" }] },
      { status: "failed", assertionResults: [] },
    ],
  };
  const playwright = { stats: { expected: 5, unexpected: 0, skipped: 0 }, errors: [] };
  expect(tally([playwright])).toBe("5 passed, 0 failed");
  expect(tally([vitest, playwright, { ...playwright, errors: [{}] }])).toBe("12 passed, 3 failed, 1 skipped");
});
