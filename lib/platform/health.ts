import { setTimeout } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { db } from "@/db/client";
import { lastSecret } from "@/db/schema/server";
import { AppError } from "./errors";

const WAIT_MS = 2000;
const READ_ONLY = "25006";

const silent = { en: "The database does not respond.", es: "La base de datos no responde." };
const readOnly = { en: "The database is read-only.", es: "La base de datos es de solo lectura." };

export async function checkHealth() {
  // A write, though it changes no row.
  const answered = db()
    .delete(lastSecret)
    .where(sql`false`)
    .then(
      () => true,
      (cause) => {
        throw new AppError("unavailable", cause.cause?.code === READ_ONLY ? readOnly : silent, { cause });
      },
    );
  if (await Promise.race([answered, setTimeout(WAIT_MS, false, { ref: false })])) return { status: "ok" };
  throw new AppError("unavailable", silent);
}
