import { and, count, eq, sql } from "drizzle-orm";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { testCases } from "@/db/schema/testing";
import { loadAgent, lockAgent } from "@/lib/agents/load-agent";
import { caseDigest } from "@/lib/agents/stored-cases";
import { newId } from "@/lib/definition/new-id";
import { type CaseInput, caseSchema, MAX_CASE_BYTES, MAX_CASES, type TestCase } from "@/lib/definition/test-case";
import { texts } from "@/lib/language/texts";
import { AppError, notFound } from "@/lib/platform/errors";
import { parse } from "@/lib/platform/parse";
import type { Admin } from "@/lib/workspaces/actor";

export type CaseRow = typeof testCases.$inferSelect;
type CaseRef = { agentId: string; caseId: string };

const caseView = ({ id, revision, content }: CaseRow): TestCase => ({ id, revision, ...content });

function admitCase(input: CaseInput): Pick<CaseRow, "content" | "digest"> {
  const content = parse(caseSchema, input);
  if (Buffer.byteLength(JSON.stringify(content)) <= MAX_CASE_BYTES) return { content, digest: caseDigest(content) };
  throw new AppError("too_large", texts.testCases.tooLarge({ name: content.name }));
}

export const caseNotFound = () => notFound(texts.testCases.theCase);

export const loadCases = (database: Database, agentId: string): Promise<CaseRow[]> =>
  database.select().from(testCases).where(eq(testCases.agentId, agentId)).orderBy(testCases.position);

/** Oldest first. */
export async function listCases(admin: Admin, agentId: string): Promise<TestCase[]> {
  await loadAgent(admin, agentId);
  return (await loadCases(db(), agentId)).map(caseView);
}

/** Checks and adds all of them or none. The caller has authorised the agent, and locked it unless it is new. */
export async function insertCases(
  database: Database,
  agentId: string,
  inputs: CaseInput[],
  customerId?: string,
): Promise<TestCase[]> {
  if (inputs.length === 0) return [];
  const [held] = await database.select({ cases: count() }).from(testCases).where(eq(testCases.agentId, agentId));
  if ((held?.cases ?? 0) + inputs.length > MAX_CASES) {
    throw new AppError("conflict", texts.testCases.tooMany({ max: MAX_CASES }));
  }
  const rows = inputs.map((input) => ({ id: newId("case"), agentId, customerId, ...admitCase(input) }));
  return (await database.insert(testCases).values(rows).returning()).map(caseView);
}

/** `customerId` is whose conversation it was made from, so that erasing them takes it too. */
export function createCase(admin: Admin, agentId: string, input: CaseInput, customerId?: string): Promise<TestCase> {
  return db().transaction(async (tx) => {
    await lockAgent(tx, admin, agentId);
    const [created] = await insertCases(tx, agentId, [input], customerId);
    if (!created) throw caseNotFound();
    return created;
  });
}

const ownCase = ({ agentId, caseId }: CaseRef) => and(eq(testCases.id, caseId), eq(testCases.agentId, agentId));

export async function getCase(admin: Admin, ref: CaseRef): Promise<TestCase> {
  await loadAgent(admin, ref.agentId);
  const [row] = await db().select().from(testCases).where(ownCase(ref));
  if (!row) throw caseNotFound();
  return caseView(row);
}

/** Given a revision, it replaces only the case that the caller saw. */
export async function replaceCase(admin: Admin, ref: CaseRef, input: CaseInput, revision?: number): Promise<TestCase> {
  await getCase(admin, ref);
  const [row] = await db()
    .update(testCases)
    .set({ ...admitCase(input), revision: sql`${testCases.revision} + 1` })
    .where(and(ownCase(ref), revision === undefined ? undefined : sql`${testCases.revision} = ${revision}::bigint`))
    .returning();
  if (row) return caseView(row);
  throw new AppError("conflict", texts.testCases.changedMeanwhile);
}

/** Under the agent's lock, so that a run which is starting never refers to a case that has gone. */
export function deleteCase(admin: Admin, ref: CaseRef): Promise<void> {
  return db().transaction(async (tx) => {
    await lockAgent(tx, admin, ref.agentId);
    const deleted = await tx.delete(testCases).where(ownCase(ref)).returning({ id: testCases.id });
    if (deleted.length === 0) throw caseNotFound();
  });
}
