import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/components/api/api";
import { languageNames } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { useChange } from "@/components/settings/use-resource";
import { useSignedIn } from "@/components/shell/use-me";
import { Callout } from "@/components/ui/callout";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { Switch } from "@/components/ui/switch";
import { type Column, Table } from "@/components/ui/table";
import { toast } from "@/components/ui/toast";
import { languages } from "@/lib/language/languages";
import type { Preferences, PreferencesView } from "@/lib/notifications/views";
import { type SwitchedKind, switchedKinds } from "@/lib/protocol/team";

/** Each change saves as it is made. */
export function PreferencesForm({ saved: { emailAvailable, ...saved } }: { saved: PreferencesView }) {
  const t = useMessages("notifications");
  const { role } = useSignedIn();
  const change = useChange();
  const [edited, setEdited] = useState<Preferences>();
  const preferences = edited ?? saved;
  const { mutate } = useMutation({
    // One scope sends quick changes in order.
    scope: { id: "notification-preferences" },
    mutationFn: (next: Preferences) => change(api.put("/notifications/preferences", next)),
    onError: (error) => toast(error.message, { tone: "danger" }),
  });
  function save(patch: Partial<Preferences>) {
    const next = { ...preferences, ...patch };
    setEdited(next);
    mutate(next, { onSettled: () => setEdited(undefined) });
  }

  const columns: Column<SwitchedKind>[] = [
    { header: t.when, cell: (kind) => t.kinds[kind] },
    ...(["dashboard", "email"] as const).map((channel) => {
      const isAvailable = channel === "dashboard" || emailAvailable;
      return {
        header: t.channels[channel],
        className: "w-0 whitespace-nowrap sm:w-28",
        cell: (kind: SwitchedKind) => (
          <Switch
            hideLabel
            label={`${t.kinds[kind]}: ${t.channels[channel]}`}
            disabled={!isAvailable}
            checked={isAvailable && preferences[kind][channel]}
            onCheckedChange={(on) => save({ [kind]: { ...preferences[kind], [channel]: on } })}
          />
        ),
      };
    }),
  ];
  return (
    <>
      <Table label={t.mine} columns={columns} rows={switchedKinds} rowKey={(kind) => kind} />
      {emailAvailable && role !== "teammate" && (
        <Switch
          label={t.weeklyResults}
          checked={preferences.weeklyResults}
          onCheckedChange={(weeklyResults) => save({ weeklyResults })}
        />
      )}
      {emailAvailable ? (
        <Field label={t.language} className="max-w-64">
          <Select
            value={preferences.language ?? ""}
            onChange={({ target }) => save({ language: languages.find((one) => one === target.value) ?? null })}
          >
            <option value="">{t.agentLanguage}</option>
            {languages.map((language) => (
              <option key={language} value={language}>
                {languageNames[language]}
              </option>
            ))}
          </Select>
        </Field>
      ) : (
        <Callout>{t.noEmail}</Callout>
      )}
    </>
  );
}
