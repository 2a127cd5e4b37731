import { type DashboardCatalogue, wordDashboard } from "./dashboard";
import type { Language } from "./languages";

/** Only the server loads these catalogues, which are not in the packs, so that a browser is sent just one. */
export async function loadDashboard(language: Language): Promise<DashboardCatalogue> {
  // React passes only plain objects to the browser, and a module is not one.
  return { ...(await import(`./${language}/dashboard/index.ts`)) };
}

export const loadMessages = async (language: Language) => wordDashboard(await loadDashboard(language), language);
