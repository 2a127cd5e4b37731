import { loadAgent } from "@/lib/agents/load-agent";
import type { Admin } from "@/lib/workspaces/actor";
import { handoffsByCause, limitsHit } from "./breakdowns";
import { dailyFigures } from "./daily-figures";
import { periodOf } from "./period";
import { procedureFigures } from "./procedure-figures";
import type { Overview } from "./views";

export async function getOverview(admin: Admin, agentId: string, days: number): Promise<Overview> {
  const { timeZone } = (await loadAgent(admin, agentId)).draft;
  const period = periodOf(agentId, days, timeZone);
  const [figures, handoffs, limits, procedures] = await Promise.all([
    dailyFigures(period),
    handoffsByCause(period),
    limitsHit(period),
    procedureFigures(period),
  ]);
  return { timeZone, ...figures, handoffs, limits, procedures };
}
