import { singleton } from "@/lib/platform/singleton";
import { boot } from "./boot";

/** Throwing from `instrumentation.ts` would leave Next running with no database. */
export async function bootOrExit(): Promise<void> {
  try {
    await singleton("boot", boot);
  } catch (error) {
    console.error(`Cauce could not start. ${error instanceof Error ? error.message : String(error)}`);
    process.exit(1);
  }
}
