import type { Page } from "@playwright/test";
import { editorTabs, type TabSlug } from "@/components/editor/tabs";
import type { Language } from "@/lib/language/languages";
import { loadMessages } from "@/lib/language/load-dashboard";

/** Opens a tab of the advanced editor by its name in the page's language, through its menu if it is in one. */
export async function openTab(page: Page, slug: TabSlug): Promise<void> {
  const { editor } = await loadMessages((await page.locator("html").getAttribute("lang")) as Language);
  const bar = page.getByRole("navigation", { name: editor.tabs });
  const name = editor.tabNames[slug];
  const menu = editorTabs.find((tab) => tab.slug === slug)?.menu;
  if (!menu) return bar.getByRole("link", { name }).click();
  await bar.getByRole("button", { name: editor.menus[menu] }).click();
  await page.getByRole("menuitem", { name }).click();
}
