import { and, eq, isNotNull } from "drizzle-orm";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { demoSeeds } from "@/db/schema/demo";
import { createAgent } from "@/lib/agents/create-agent";
import { loadAgent } from "@/lib/agents/load-agent";
import { closedAgents } from "@/lib/conversations/serving-agent";
import { addReadyDocument } from "@/lib/knowledge/edit-documents";
import { type Language, languages } from "@/lib/language/languages";
import { AppError } from "@/lib/platform/errors";
import { settings } from "@/lib/platform/settings";
import { publishAgent } from "@/lib/publishing/publish-agent";
import { insertCases } from "@/lib/test-cases/cases";
import { movedAddresses } from "@/lib/tools/create-tool-runner";
import type { Admin } from "@/lib/workspaces/actor";
import { ensureFirstWorkspace } from "@/lib/workspaces/ensure-first-workspace";
import { demoAgentId } from "./access";
import { demoCases } from "./cases";
import { loadDemo } from "./clinic";
import { demoDefinition } from "./definition";
import { demoPriceList } from "./price-list";
import { demoApi } from "./tools";

/** Each step can be repeated, so a start that was cut short ends the same way. */
async function seedAgent(language: Language): Promise<void> {
  const agentId = demoAgentId(language);
  const [seed] = await db()
    .insert(demoSeeds)
    .values({ agentId, origin: settings().localUrl })
    .onConflictDoUpdate({ target: demoSeeds.agentId, set: { agentId } })
    .returning();
  if (!seed) throw new Error("The demo's record was neither created nor found.");
  // The published tools name the address at which the demo was created. Redirect them to this instance's, whose port
  // may differ.
  movedAddresses().set(demoApi(seed.origin), demoApi(settings().localUrl));
  if (seed.done) return;

  const demo = await loadDemo(language);
  const admin: Admin = { workspaceId: await ensureFirstWorkspace(), role: "admin", name: "Cauce" };
  const agent = await createAgent(admin, demoDefinition(demo, seed.origin), agentId).catch((error) => {
    if (error instanceof AppError && error.code === "conflict") return loadAgent(admin, agentId);
    throw error;
  });
  await addReadyDocument(admin, agentId, demoPriceList(demo));
  if (agent.publishedVersion === null) await publishAgent(admin, agentId);
  await db().transaction(async (tx) => {
    await tx.update(demoSeeds).set({ done: true }).where(eq(demoSeeds.agentId, agentId));
    await insertCases(tx, agentId, demoCases(demo));
  });
}

/** Creates and publishes the demo's agents, once. From then on they are the admins' to edit or delete. */
export async function seedDemo(): Promise<void> {
  // Their ids are public, so with the demo off anyone could still spend the workspace's tokens through them.
  for (const language of languages) closedAgents()[settings().demo ? "delete" : "add"](demoAgentId(language));
  if (!settings().demo) return;
  try {
    for (const language of languages) await seedAgent(language);
    console.log(`Demo: ${settings().url}/demo`);
  } catch (error) {
    // A plan too small for the demo is no reason to stop serving the workspace's own agents.
    if (!(error instanceof AppError)) throw error;
    console.warn(`The demo was not set up. ${error.message}`);
  }
}

/** False once an admin has deleted the agent. */
export async function isDemoServing(agentId: string): Promise<boolean> {
  return (await db().$count(agents, and(eq(agents.id, agentId), isNotNull(agents.publishedVersion)))) > 0;
}
