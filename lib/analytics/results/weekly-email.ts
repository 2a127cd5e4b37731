import { eq, isNull, lt, or } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { weeklyEmails } from "@/db/schema/analytics";
import { localTime } from "@/lib/definition/opening-hours";
import { topGaps } from "@/lib/gaps/list-gaps";
import { RETRIES } from "@/lib/notifications/deliveries/jobs";
import { findAdmins } from "@/lib/notifications/preferences";
import { defineJob } from "@/lib/platform/jobs/job";
import { sendJob } from "@/lib/platform/jobs/send-job";
import { transmitEmail } from "@/lib/platform/send-email";
import { settings } from "@/lib/platform/settings";
import { addDays } from "@/lib/traces/days";
import { resultsOf } from "./get-results";
import { wordWeek } from "./word-week";

const SENT_AT = "08:00";
const GAPS_SHOWN = 3;

/** A server that was off on Monday still sends on Tuesday. After that the week is old news. */
const DAYS_TO_SEND = 2;

const findReaders = async (workspaceId: string) =>
  (await findAdmins(db(), workspaceId)).filter(({ preferences }) => preferences.weeklyResults);

const findAgent = async (id: string) => (await db().select().from(agents).where(eq(agents.id, id))).at(0);

/** The email is written as it is sent, so no customer's question waits in a queue where an erasure would miss it. */
export const weeklyEmailJob = defineJob({
  name: "send-weekly-results",
  data: z.object({ agentId: z.string(), userId: z.string(), sunday: z.iso.date() }),
  retries: RETRIES,
  async run({ agentId, userId, sunday }) {
    const { smtpUrl } = settings();
    const agent = await findAgent(agentId);
    const reader = agent && (await findReaders(agent.workspaceId)).find((one) => one.userId === userId);
    if (!smtpUrl || !agent || !reader) return;
    const results = await resultsOf(agent, { days: "7", until: sunday });
    if (results.current.conversations === 0) return;
    const gaps = await topGaps(agent, new Date(addDays(sunday, -6)), GAPS_SHOWN);
    const email = wordWeek(agent, results, gaps, reader.preferences.language ?? agent.draft.language);
    await transmitEmail(smtpUrl, { to: reader.email, ...email }, `week.${sunday}.${agentId}.${userId}`);
  },
});

/** Any instance may call it, however often: the claim on a week commits with that week's jobs. */
export async function queueWeeklyEmails(now = new Date()): Promise<void> {
  if (!settings().smtpUrl) return;
  // Monday morning comes while it is Sunday in UTC for some, and Tuesday ends on its Wednesday for others.
  const weekday = now.getUTCDay();
  if (weekday > DAYS_TO_SEND + 1) return;
  const monday = addDays(now.toISOString().slice(0, 10), 1 - weekday);
  const isOwed = lt(weeklyEmails.monday, monday);
  const owed = await db()
    .select({ id: agents.id })
    .from(agents)
    .leftJoin(weeklyEmails, eq(weeklyEmails.agentId, agents.id))
    .where(or(isNull(weeklyEmails.monday), isOwed));

  for (const { id: agentId } of owed) {
    const agent = await findAgent(agentId);
    if (!agent) continue;
    const clock = localTime(now, agent.draft.timeZone);
    if (clock < `${monday}T${SENT_AT}` || clock >= addDays(monday, DAYS_TO_SEND)) continue;
    const readers = await findReaders(agent.workspaceId);
    await db().transaction(async (tx) => {
      const [claimed] = await tx
        .insert(weeklyEmails)
        .values({ agentId, monday })
        .onConflictDoUpdate({ target: weeklyEmails.agentId, set: { monday }, setWhere: isOwed })
        .returning();
      if (!claimed) return;
      const sunday = addDays(monday, -1);
      for (const { userId } of readers) await sendJob(weeklyEmailJob, { agentId, userId, sunday }, { tx });
    });
  }
}
