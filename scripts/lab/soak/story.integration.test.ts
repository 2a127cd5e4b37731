import { expect, it, onTestFinished } from "vitest";
import { startOverHttp } from "./over-http";
import { playStory, type Tally } from "./story";

it("keeps every guarantee through hostile conversations on the real routes", async () => {
  const venue = await startOverHttp();
  onTestFinished(venue.stop);
  const tally: Tally = {};
  for (const seed of [1, 2]) await playStory(seed, venue, tally);
  expect(tally.turns).toBeGreaterThan(25);
});
