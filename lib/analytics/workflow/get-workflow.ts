import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { loadVersion } from "@/lib/agents/load-version";
import { lastDays, periodOf } from "@/lib/analytics/period";
import { findRoute } from "@/lib/definition/edits/routes";
import type { Problem } from "@/lib/definition/problem";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Route } from "@/lib/definition/schema/route";
import { findTeam, type KnownTeam } from "@/lib/definition/teams";
import { namesOf } from "@/lib/definition/validation/names";
import { routeProblems, routeWarnings, withReceived } from "@/lib/definition/validation/routes";
import { teamProblems, teamsNamedIn } from "@/lib/definition/validation/teams";
import type { Admin } from "@/lib/workspaces/actor";
import { listTeams } from "@/lib/workspaces/teams/list-teams";
import { countTraffic, type Traffic } from "./traffic";
import type { MapAgent, MapRoute, WorkflowMap } from "./views";

const DAYS = 7;

type Member = { id: string; draft: Definition; live?: Definition };
type Workspace = Traffic & { members: Member[]; teams: KnownTeam[] };

const total = (rows: { count: number }[]) => rows.reduce((sum, { count }) => sum + count, 0);

/** The draft's routes, then those that only the published version still has. */
const allRoutes = ({ draft, live }: Member): Route[] => [
  ...draft.routes,
  ...(live?.routes ?? []).filter(({ agent }) => !findRoute(draft, agent)),
];

const routesTo = (id: string, { members }: Workspace): Route[] =>
  members.flatMap(({ draft, live }) => [...draft.routes, ...(live?.routes ?? [])]).filter(({ agent }) => agent === id);

function stateOf({ draft, live }: Member, target: string): MapRoute["state"] {
  const [drafted, published] = [findRoute(draft, target), live && findRoute(live, target)];
  if (!drafted) return "removed";
  if (!published) return "new";
  return isDeepStrictEqual(drafted, published) ? "published" : "changed";
}

function routesOf(member: Member, workspace: Workspace): MapRoute[] {
  const { id, draft } = member;
  const incoming = routesTo(id, workspace);
  const names = withReceived(namesOf(draft), incoming);
  const problems = [...routeProblems(draft, names, incoming), ...teamProblems(draft, workspace.teams)];
  const warnings = [...routeWarnings(draft)];

  function faultOf(agent: string, index: number): MapRoute["fault"] {
    const isHere = ({ path }: Problem) => path.startsWith(`routes.${index}.`);
    const target = workspace.members.find((other) => other.id === agent && other !== member);
    if (!target) return "gone";
    if (problems.some(isHere)) return "invalid";
    if (!target.live) return "unpublished";
    return warnings.some(isHere) ? "neverTaken" : null;
  }

  return allRoutes(member).map(({ agent, name, variables, team }, index) => ({
    ...{ agent, name, variables, team },
    state: stateOf(member, agent),
    fault: faultOf(agent, index),
    count: total(workspace.transfers.filter(({ agentId, to }) => agentId === id && to === agent)),
  }));
}

function proceduresOf({ id: agentId, draft, live }: Member, { runs }: Workspace): MapAgent["procedures"] {
  const counts = new Map(runs.filter((run) => run.agentId === agentId).map((run) => [run.procedureId, run.count]));
  const published = (live?.procedures ?? []).filter(({ deletedAt }) => !deletedAt);
  const names = new Map(
    [...published, ...draft.procedures.filter(({ deletedAt }) => !deletedAt)].map(({ id, name }) => [id, name]),
  );
  return [...names]
    .map(([id, name]) => ({
      id,
      name,
      isPublished: published.some((one) => one.id === id),
      count: counts.get(id) ?? 0,
    }))
    .sort((a, b) => b.count - a.count);
}

/** Who gets a handoff that names no team: the team of the route that led here, else the agent's, else its sender's. */
function usualTeams(member: Member, workspace: Workspace, seen = new Set<Member>()): (string | undefined)[] {
  const own = member.draft.handoff.team || undefined;
  seen.add(member);
  const found = workspace.members.flatMap((sender) => {
    const route = findRoute(sender.draft, member.id);
    if (!route) return [];
    const team = route.team || own;
    if (team) return [team];
    const inherited = seen.has(sender) ? [] : usualTeams(sender, workspace, seen);
    // Of two agents that route to each other, either may be where the conversation began.
    return findRoute(member.draft, sender.id) ? [own, ...inherited] : inherited;
  });
  return found.length > 0 ? found : [own];
}

/** The teams that the agent can hand off to, and any that it did. What a deleted team got counts as no team's. */
function handoffsOf(member: Member, workspace: Workspace): MapAgent["handoffs"] {
  const { teams, handedOff } = workspace;
  const made = handedOff
    .filter(({ agentId }) => agentId === member.id)
    .map(({ teamId, count }) => ({ team: teams.find((team) => team.id === teamId)?.name, count }));
  const named = [
    ...usualTeams(member, workspace),
    ...teamsNamedIn({ ...member.draft, routes: [], tools: [] }).map(({ name }) => name),
  ].map((name) => findTeam(teams, name)?.name ?? name);
  return [...new Set([...named, ...made.map(({ team }) => team)])].map((team) => ({
    team: team ?? null,
    isMissing: team !== undefined && !findTeam(teams, team),
    count: total(made.filter((row) => row.team === team)),
  }));
}

/** The workspace's drafts, marked where they differ from what is published, with the last week's real traffic. */
export async function getWorkflow(admin: Admin): Promise<WorkflowMap> {
  const { id, name, publishedVersion, hasUnpublishedChanges, draft } = agents;
  const rows = await db()
    .select({ id, name, publishedVersion, hasUnpublishedChanges, draft })
    .from(agents)
    .where(eq(agents.workspaceId, admin.workspaceId))
    .orderBy(agents.createdAt, id);
  // With no periods, the counts would have no condition.
  if (rows.length === 0) return { agents: [] };

  const members = await Promise.all(
    rows.map(async (row) => ({
      ...row,
      live: row.publishedVersion === null ? undefined : await loadVersion(row.id, row.publishedVersion),
      days: lastDays(DAYS, row.draft.timeZone),
    })),
  );
  const targets = new Set(members.flatMap((member) => [member.id, ...allRoutes(member).map(({ agent }) => agent)]));
  const periods = members.map(({ id, days }) => periodOf({ id, workspaceId: admin.workspaceId }, days));
  const [traffic, teams] = await Promise.all([countTraffic(periods, [...targets]), listTeams(admin)]);
  const workspace = { ...traffic, members, teams };

  return {
    agents: members.map((member): MapAgent => {
      const { id, name, publishedVersion, hasUnpublishedChanges, days } = member;
      const routes = routesOf(member, workspace);
      return {
        ...{ id, name, publishedVersion, hasUnpublishedChanges },
        from: days[0]?.date ?? "",
        conversations: total(traffic.started.filter(({ agentId }) => agentId === id)),
        received: total(traffic.transfers.filter(({ to }) => to === id)),
        routes,
        passedBack: traffic.transfers
          .filter(({ agentId, to }) => agentId === id && !routes.some(({ agent }) => agent === to))
          .map(({ to, count }) => ({ agent: to, count })),
        procedures: proceduresOf(member, workspace),
        handoffs: handoffsOf(member, workspace),
      };
    }),
  };
}
