import { ensureBuild } from "./ensure-build";
import { fail } from "./run";

await ensureBuild().catch(fail);
