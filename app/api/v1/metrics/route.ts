import { route } from "@/lib/platform/http/route";
import { metricsResponse } from "@/lib/platform/metrics";
import { asOperator } from "@/lib/workspaces/access";

export const GET = route(
  { summary: "This instance's metrics, for Prometheus", access: asOperator, sends: ["text/plain"] },
  metricsResponse,
);
