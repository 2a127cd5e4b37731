import { db } from "@/db/client";
import { loadAgent, lockAgent } from "@/lib/agents/load-agent";
import { digest } from "@/lib/engine/digest";
import { caseFor } from "@/lib/gaps/case-for";
import { type GapRef, gapNotFound, requireGap, settle } from "@/lib/gaps/settle-gap";
import type { AnsweredGap, GapAnswer } from "@/lib/gaps/views";
import { addReadyDocument } from "@/lib/knowledge/edit-documents";
import type { Language } from "@/lib/language/languages";
import { readStored, texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { insertCases } from "@/lib/test-cases/cases";
import { draftResults } from "@/lib/test-cases/results-for";
import type { Admin } from "@/lib/workspaces/actor";
import { playCriticalCases } from "./play-critical-cases";
import { publishAgent } from "./publish-agent";

/** Basic mode quotes one passage, and a blank line, a list or a heading would each start another. */
const asOnePassage = (answer: string) =>
  answer
    .replace(/[^\S\n]+/g, " ")
    .replace(/\s*\n\s*/g, "\n")
    .replace(/^[-*+] /gm, "• ")
    .replace(/^(\d+)[.)] /gm, "($1) ")
    .replace(/^[#>]+ /gm, "");

/**
 * Adds the answer to the draft as a document, with a test case. Publishing it takes nothing else of the draft along.
 * If that is refused, the answer stays in the draft and the result says why.
 */
export async function answerGap(admin: Admin, ref: GapRef, input: GapAnswer, language: Language): Promise<AnsweredGap> {
  const { agentId } = ref;
  const gap = await requireGap(admin, ref);
  const { draft } = await loadAgent(admin, agentId);
  const [title, text] = [input.question.replace(/\s+/g, " "), asOnePassage(input.answer)];
  // Made from what it holds, so that a double click or a retry adds it once.
  const documentId = `answer_${digest([title, text]).slice(0, 20)}`;
  await addReadyDocument(admin, agentId, { id: documentId, title, text });
  const [added] = await db().transaction(async (tx) => {
    await lockAgent(tx, admin, agentId);
    const isOurs = await settle(tx, gap, "answered");
    return isOurs ? insertCases(tx, agentId, [caseFor(title, text, draft.language)]) : [];
  });
  if (!added) throw gapNotFound();

  const only = input.publish ? { documentId } : undefined;
  const answered: AnsweredGap = { documentId, caseId: added.id, test: "not_run", version: null, heldBack: null };
  try {
    await playCriticalCases(admin, agentId, only, { alsoCaseId: added.id });
    const standings = await draftResults(admin, agentId, language, only);
    answered.test = standings.find(({ caseId }) => caseId === added.id)?.status ?? "not_run";
    const note = texts.gaps.versionNote({ question: title })[draft.language];
    if (only) answered.version = (await publishAgent(admin, agentId, undefined, { only, note })).version;
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    if (only) answered.heldBack = readStored(error.firstProblem, language);
  }
  return answered;
}
