import { useMutation } from "@tanstack/react-query";
import { LogOut, UserRound } from "lucide-react";
import { useRouter } from "next/navigation";
import { flushAll } from "@/components/editor/draft/open-draft";
import { themes } from "@/components/i18n/cookies";
import { usePreferences } from "@/components/i18n/preferences";
import { languageNames } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Menu, MenuChoices, MenuItem, MenuLabel, MenuSeparator } from "@/components/ui/menu";
import { toast } from "@/components/ui/toast";
import { languages } from "@/lib/language/languages";
import type { Me } from "@/lib/workspaces/views";

async function signOut(): Promise<void> {
  await flushAll();
  const init = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
  const response = await fetch("/api/auth/sign-out", init);
  if (!response.ok) throw new Error(`Signing out answered ${response.status}.`);
  // Clear the copilot's conversation, which can quote customers.
  sessionStorage.clear();
  location.assign("/sign-in");
}

/** Someone removed from their last workspace has no `user` here, and must still be able to sign out. */
export function UserMenu({ user }: { user?: Me["user"] }) {
  const t = useMessages("shell");
  const router = useRouter();
  const { language, theme, setPreference } = usePreferences();
  const leave = useMutation({ mutationFn: signOut, onError: () => toast(t.signOutFailed, { tone: "danger" }) });
  const name = user?.name || t.account;
  return (
    <Menu
      align="start"
      trigger={
        <button
          type="button"
          aria-label={t.userMenu({ name })}
          className="flex h-9 shrink-0 items-center gap-2 rounded-md px-1.5 hover:bg-line/40"
        >
          <span
            data-initial={[...name][0]}
            className="grid size-6 shrink-0 place-items-center rounded-full bg-line font-semibold text-xs uppercase before:content-[attr(data-initial)]"
          />
          <span className="truncate font-medium max-lg:hidden">{name}</span>
        </button>
      }
    >
      {user && <MenuLabel>{user.email}</MenuLabel>}
      <MenuItem icon={UserRound} onSelect={() => router.push("/settings/account")}>
        {t.account}
      </MenuItem>
      <MenuSeparator />
      <MenuChoices
        label={t.language}
        value={language}
        options={languages.map((value) => ({ value, label: languageNames[value] }))}
        onChange={(value) => setPreference("language", value)}
      />
      <MenuSeparator />
      <MenuChoices
        label={t.theme}
        value={theme}
        options={themes.map((value) => ({ value, label: t.themes[value] }))}
        onChange={(value) => setPreference("theme", value)}
      />
      <MenuSeparator />
      <MenuItem icon={LogOut} onSelect={() => leave.mutate()}>
        {t.signOut}
      </MenuItem>
    </Menu>
  );
}
