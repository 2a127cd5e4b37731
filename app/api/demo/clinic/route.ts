import { demoRoute } from "@/lib/demo/access";
import { describeClinic, loadDemo } from "@/lib/demo/clinic";
import { route } from "@/lib/platform/http/route";

export const GET = route({ summary: "The demo clinic's hours and prices", ...demoRoute }, async ({ language }) =>
  describeClinic(await loadDemo(language)),
);
