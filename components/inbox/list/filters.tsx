import type { ReactNode } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { useTeams } from "@/components/teams/use-teams";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { handoffCauses } from "@/lib/engine/trace";
import { NO_TEAM } from "@/lib/inbox/vocabulary";
import { type FilterName, go, usePlace } from "../place";
import { useChoices } from "../queries";

const options = (entries: string[][]) =>
  entries.map(([value, label = value]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

/** A value that came in the address is offered even if the list no longer has it. */
const including = (chosen: string, values: string[]) => [...new Set([...values, chosen])].filter(Boolean);

export function Filters({ children }: { children: ReactNode }) {
  const t = useMessages("inboxList");
  const causeNames = useMessages("trace").causes;
  const channels = useMessages("inboxChannels").names;
  const { satisfied } = useMessages("inboxDetails");
  const place = usePlace();
  const { agents = [], tags = [], reasons = [] } = useChoices().data ?? {};
  const teams = useTeams() ?? [];

  const filter = (name: Exclude<FilterName, "cause">, entries: string[][]) => (
    <Field label={t.filter[name]}>
      <Select value={place[name]} onChange={({ target }) => go({ [name]: target.value })}>
        {options([["", t.any], ...entries])}
      </Select>
    </Field>
  );

  // One list sets either of two filters, so a reason's name is marked with a leading "=".
  const chooseReason = (value: string) =>
    go(value.startsWith("=") ? { cause: "", reason: value.slice(1) } : { cause: value, reason: "" });

  return (
    <div className="grid grid-cols-2 gap-2 border-t pt-2.5">
      {filter(
        "agentId",
        agents.map(({ id, name }) => [id, name]),
      )}
      {(teams.length > 0 || place.teamId) &&
        filter("teamId", [...teams.map(({ id, name }) => [id, name]), [NO_TEAM, t.noTeam]])}
      {filter("channel", Object.entries(channels))}
      <Field label={t.filter.reason}>
        <Select
          value={place.reason ? `=${place.reason}` : place.cause}
          onChange={({ target }) => chooseReason(target.value)}
        >
          <option value="">{t.any}</option>
          <optgroup label={t.byCause}>{options(handoffCauses.map((cause) => [cause, causeNames[cause]]))}</optgroup>
          <optgroup label={t.byName}>
            {options(including(place.reason, reasons).map((name) => [`=${name}`, name]))}
          </optgroup>
        </Select>
      </Field>
      {filter("satisfaction", Object.entries(satisfied))}
      {filter("rating", Object.entries(t.ratings))}
      {filter("review", Object.entries(t.marks))}
      {filter(
        "tag",
        including(place.tag, tags).map((tag) => [tag]),
      )}
      {children}
    </div>
  );
}
