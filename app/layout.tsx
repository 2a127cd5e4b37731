import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PreferencesProvider } from "@/components/i18n/preferences";
import { readPreferences } from "@/components/i18n/read-preferences";
import { MessagesProvider } from "@/components/i18n/use-messages";
import { loadDashboard } from "@/lib/language/load-dashboard";
import "./globals.css";

export const metadata: Metadata = { title: { default: "Cauce", template: "%s · Cauce" } };

export default async function RootLayout({ children }: { children: ReactNode }) {
  const preferences = await readPreferences();
  const catalogue = await loadDashboard(preferences.language);
  return (
    <html lang={preferences.language} data-theme={preferences.theme}>
      <body>
        <PreferencesProvider initial={preferences}>
          <MessagesProvider language={preferences.language} catalogue={catalogue}>
            {children}
          </MessagesProvider>
        </PreferencesProvider>
      </body>
    </html>
  );
}
