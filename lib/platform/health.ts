import { setTimeout } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { db } from "@/db/client";
import { lastSecret } from "@/db/schema/server";
import { texts } from "@/lib/language/texts";
import { AppError } from "./errors";

const WAIT_MS = 2000;
const READ_ONLY = "25006";

export async function checkHealth() {
  // A delete that matches no row: it changes nothing, but fails on a read-only database.
  const answered = db()
    .delete(lastSecret)
    .where(sql`false`)
    .then(
      () => true,
      (cause) => {
        throw new AppError(
          "unavailable",
          cause.cause?.code === READ_ONLY ? texts.platform.database.readOnly : texts.platform.database.silent,
          { cause },
        );
      },
    );
  if (await Promise.race([answered, setTimeout(WAIT_MS, false, { ref: false })])) return { status: "ok" };
  throw new AppError("unavailable", texts.platform.database.silent);
}
