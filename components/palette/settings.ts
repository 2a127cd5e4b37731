import { editorTabs, type TabSlug, tabHref } from "@/components/editor/tabs";
import { mayOpenSettings } from "@/components/settings/tabs";
import { agentHref } from "@/components/simple/mode";
import { catalogOf } from "@/lib/definition/procedures/catalog";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Messages } from "@/lib/language/dashboard";
import { packs } from "@/lib/language/languages";
import { MODEL_ROLES } from "@/lib/protocol/providers";
import type { Me } from "@/lib/workspaces/views";
import { type Entry, entry } from "./search";

/**
 * A label or a heading exactly as its page shows it, then the texts that also find it. A field that a switch
 * hides goes among the texts of that switch.
 */
type Setting = [label: string, ...texts: (string | undefined)[]];

const section = ({ title, description }: { title: string; description: string }, ...texts: string[]): Setting => [
  title,
  description,
  ...texts,
];

const onlyIf = (isShown: boolean, setting: Setting) => (isShown ? [setting] : []);

function agentSettings(draft: Definition, t: Messages): Record<TabSlug, Setting[]> {
  const { general, appearance, limits, hours, channels } = t;
  const { limitNames } = packs[t.language].phrases.team;
  return {
    instructions: [section(t.instructions.prompt)],
    procedures: [],
    knowledge: [
      [t.sources.title, t.sources.intro],
      ...onlyIf(draft.documents.length > 0, [t.knowledge.search.title, t.knowledge.search.hint]),
    ],
    tools: [],
    limits: [
      section(limits.handoff),
      [limits.handoff.message, draft.handoff.message, limits.handoff.messageHint],
      [t.teams.agent.team, t.teams.agent.title, t.teams.agent.teamHint],
      [t.teams.firstReply, t.teams.agent.firstReplyHint],
      section(hours, hours.week, hours.holidays),
      [limitNames.claims, limits.limits.claims],
      [limitNames.prices, limits.limits.prices],
      [limitNames.focus, draft.limits.focus?.scope, limits.limits.focus, limits.limits.focusScope],
      [limitNames.forbiddenTopics, draft.limits.forbiddenTopics?.topics.join(", "), limits.limits.topics],
      section(limits.rules),
      section(limits.trial),
    ],
    general: [
      [general.name],
      [general.language, general.languageHint],
      [general.timeZone, draft.timeZone, general.timeZoneHint],
      [general.country],
      [general.prompt, draft.prompt, general.promptHint],
      [t.fields.askSatisfaction, general.satisfaction, general.satisfactionDescription],
      [general.budget, general.spending, general.spendingDescription],
      [general.danger],
    ],
    variables: [],
    workflow: [],
    widget: [
      [appearance.title, draft.widget.title, appearance.look],
      [appearance.color, draft.widget.color, appearance.look],
      [appearance.greeting, draft.widget.greeting, appearance.greetingHint],
      [appearance.questions.label, draft.widget.questions?.join(" "), appearance.questions.hint],
      section(appearance.starters),
      [appearance.origins, draft.widget.allowedOrigins.join(", "), appearance.originsHint],
      [appearance.install, appearance.snippet, appearance.installDescription],
      ...onlyIf(catalogOf(draft).length > 0, section(appearance.startLink)),
      [appearance.identity, appearance.secret, appearance.identityDescription],
    ],
    channels: [section(channels.link), section(channels.whatsapp), section(channels.email)],
    tests: [section(t.testing.cases), section(t.testing.replay)],
    versions: [section(t.versions.copy)],
    log: [],
    results: [],
    overview: [],
  };
}

function workspaceSettings({ role }: Me, t: Messages): Record<keyof Messages["settings"]["tabs"], Setting[]> {
  const { settingsProvider: model, settingsOperator: operator, notifications, data } = t;
  return {
    provider: [
      [
        model.service,
        model.baseUrl,
        model.apiKey,
        Object.values(model.kinds)
          .map(({ name }) => name)
          .join(", "),
      ],
      [model.model, model.contextTokens],
      [model.profile, model.profileHint],
      [model.images, model.imagesHint],
      ...MODEL_ROLES.map((name): Setting => [model.roles[name].label, model.roles[name].hint]),
      section(model.prices, model.prices.currency),
    ],
    members: [[t.settingsMembers.workspace.title, t.settingsMembers.workspace.rename], section(t.settingsMembers)],
    teams: [section(t.teams.settings)],
    secrets: [section(t.settingsSecrets)],
    "api-keys": [section(t.settingsApiKeys, t.settingsApiKeys.create)],
    mcp: [section(t.settingsMcp)],
    webhooks: [section(t.notificationsWebhooks)],
    data: [
      section(data.export),
      section(data.retention, data.retention.automatic),
      [data.erase.section, data.erase.description],
      ...onlyIf(role === "owner", section(data.workspace, data.workspace.export, data.workspace.delete)),
    ],
    plan: [section(t.settingsPlan)],
    notifications: [
      [notifications.mine, notifications.mineHint, role === "teammate" ? undefined : notifications.weeklyResults],
      section(notifications.browser),
    ],
    account: [[t.settingsAccount.change, t.settingsAccount.changeHint]],
    operator: [section(operator), [operator.passwords, operator.passwordsHint]],
  };
}

/** What people type for a setting whose label does not say it. */
function otherWords({ palette: { also }, general, appearance, hours, language, ...t }: Messages) {
  return new Map([
    [general.prompt, also.prompt],
    [general.country, also.country],
    [general.budget, also.budget],
    [appearance.color, also.color],
    [appearance.greeting, also.greeting],
    [appearance.origins, also.origins],
    [appearance.install, also.install],
    [hours.title, also.hours],
    [packs[language].phrases.team.limitNames.prices, also.prices],
    [t.settingsMembers.title, also.members],
  ]);
}

type Page = { name: string; where: string; href: string; settings?: Setting[] };

/** Pages come first, since they are what an empty search lists. A heading that repeats its page's name joins it. */
function entriesOf(pages: Page[], t: Messages): Entry[] {
  const words = otherWords(t);
  const described = ([name, ...texts]: Setting) => ({
    name,
    field: name,
    also: words.get(name),
    parts: texts.map((text) => ({ text })),
  });
  return [
    ...pages.map(({ settings, ...page }) => {
      const namesake = settings?.find(([label]) => label === page.name);
      return entry({ ...page, ...(namesake && described(namesake)) });
    }),
    ...pages.flatMap(({ name, href, settings = [] }) =>
      settings.filter(([label]) => label !== name).map((one) => entry({ ...described(one), where: name, href })),
    ),
  ];
}

/** An agent's tabs, and the settings on each. */
export function agentPlaces(agentId: string, draft: Definition, t: Messages): Entry[] {
  const settings = agentSettings(draft, t);
  const where = t.palette.kinds.tab;
  const tabs = editorTabs.map((tab) => ({
    name: t.editor.tabNames[tab.slug],
    where,
    href: tabHref(agentId, tab),
    settings: settings[tab.slug],
  }));
  return entriesOf([...tabs, { name: t.simple.mode.simple, where, href: agentHref(agentId, true) }], t);
}

/** The dashboard's pages and the workspace's settings, as far as this member may open them. */
export function workspacePlaces(me: Me, t: Messages): Entry[] {
  const where = t.palette.kinds.page;
  const forAdmins = [
    { name: t.shell.agents, where, href: "/agents" },
    { name: t.agents.new, where, href: "/start" },
    { name: t.shell.workflow, where, href: "/workflow" },
  ];
  const tabs = Object.entries(workspaceSettings(me, t))
    .filter(([tab]) => mayOpenSettings(me, tab))
    .map(([tab, settings]) => ({
      name: t.settings.tabs[tab as keyof typeof t.settings.tabs],
      where: t.settings.title,
      href: `/settings/${tab}`,
      settings,
    }));
  return entriesOf(
    [
      { name: t.inbox.title, where, href: "/inbox" },
      { name: t.records.title, where, href: "/records" },
      ...(me.role === "teammate" ? [] : forAdmins),
      ...tabs,
    ],
    t,
  );
}
