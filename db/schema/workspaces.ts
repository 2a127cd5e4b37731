import { pgTable } from "drizzle-orm/pg-core";
import type { PlanName } from "@/lib/definition/plans";
import { createdAt, text } from "../columns";

/** Also better-auth's organization. */
export const workspaces = pgTable("workspaces", {
  id: text().primaryKey(),
  name: text().notNull(),
  slug: text().notNull().unique(),
  logo: text(),
  metadata: text(),
  plan: text().$type<PlanName>().notNull().default("enterprise"),
  createdAt: createdAt(),
});
