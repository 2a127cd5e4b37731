import { afterAll, vi } from "vitest";
import { forgetSingletons } from "@/lib/server/singleton";

// Test files share a process, because loading the dependencies again for each took a third of the suite's time.
// Each still gets Cauce's own modules, settings and singletons afresh.
const env = { ...process.env };
vi.resetModules();
forgetSingletons();
afterAll(() => {
  for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
  Object.assign(process.env, env);
  vi.useRealTimers();
  vi.restoreAllMocks();
});
