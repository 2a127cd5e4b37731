import { sql } from "drizzle-orm";
import { db } from "@/db/client";
import { AppError } from "./errors";

export async function checkHealth() {
  try {
    await db().execute(sql`select 1`);
    return { status: "ok" };
  } catch (cause) {
    const message = { en: "The database does not respond.", es: "La base de datos no responde." };
    throw new AppError("unavailable", message, { cause });
  }
}
