import { afterAll, vi } from "vitest";
import { forgetSingletons } from "@/lib/platform/singleton";

// Test files share a process and its modules, because loading those for each file is a third of the suite's time.
// Each still gets the settings and singletons afresh, which is where Cauce keeps its state.
const env = { ...process.env };
forgetSingletons();
afterAll(() => {
  for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
  Object.assign(process.env, env);
  vi.useRealTimers();
  vi.restoreAllMocks();
});
