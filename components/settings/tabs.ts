import type { Tab } from "@/components/ui/tabs";
import type { Messages } from "@/lib/language/dashboard";
import type { Me } from "@/lib/workspaces/views";

type Words = Messages["settings"];

/** Four tabs and three menus make seven, which is all that an admin should have to scan: a new page goes in a menu. */
const pages: { slug: keyof Words["tabs"]; menu?: keyof Words["menus"] }[] = [
  { slug: "provider" },
  { slug: "members" },
  { slug: "teams" },
  { slug: "secrets" },
  { slug: "api-keys", menu: "integrations" },
  { slug: "mcp", menu: "integrations" },
  { slug: "webhooks", menu: "integrations" },
  { slug: "data", menu: "workspace" },
  { slug: "plan", menu: "workspace" },
  { slug: "operator", menu: "workspace" },
  { slug: "notifications", menu: "personal" },
  { slug: "account", menu: "personal" },
];

/** Hiding tabs is only for convenience. The API routes are what enforce roles. */
export const mayOpenSettings = ({ role, user }: Me, tab: string | null): boolean =>
  tab === "operator" ? user.operator : tab === "account" || tab === "notifications" || role !== "teammate";

/** A teammate has too few to need menus. */
export const settingsTabs = (me: Me, t: Words): Tab[] =>
  pages
    .filter(({ slug }) => mayOpenSettings(me, slug))
    .map(({ slug, menu }) => ({
      href: `/settings/${slug}`,
      label: t.tabs[slug],
      group: menu && me.role !== "teammate" ? t.menus[menu] : undefined,
    }));
