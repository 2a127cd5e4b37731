import { type Translation, type Worded, wordCatalogue } from "./catalogue";
import type * as source from "./en/dashboard";
import type { Language } from "./languages";

export type DashboardCatalogue = Translation<typeof source>;

/** The dashboard's catalogue, ready for use, and the language that it is in. */
export type Messages = Worded<typeof source> & { language: Language };

export const wordDashboard = (catalogue: DashboardCatalogue, language: Language): Messages => ({
  ...wordCatalogue<typeof source>(catalogue, language),
  language,
});
