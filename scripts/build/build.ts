import { fail } from "../run";
import { ensureBuild } from "./ensure-build";

await ensureBuild().catch(fail);
