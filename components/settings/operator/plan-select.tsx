"use client";

import { useMutation } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { Select } from "@/components/ui/select";
import { toast } from "@/components/ui/toast";
import { planNames } from "@/lib/definition/plans";
import type { Workspace } from "@/lib/workspaces/views";
import { planLabel } from "../plan/plan";
import { useChange } from "../use-resource";

export const planOptions = planNames.map((plan) => (
  <option key={plan} value={plan}>
    {planLabel(plan)}
  </option>
));

export function PlanSelect({ id, name, plan }: Workspace) {
  const t = useMessages("settingsOperator");
  const change = useChange();
  const setPlan = useMutation({
    mutationFn: (to: string) => change(api.patch(`/workspaces/${id}`, { plan: to })),
    onSuccess: () => toast(t.planChanged),
    onError: (error) => toast(error.message, { tone: "danger" }),
  });
  return (
    <Select
      aria-label={t.planOf({ name })}
      value={setPlan.isPending ? setPlan.variables : plan}
      onChange={({ target }) => setPlan.mutate(target.value)}
    >
      {planOptions}
    </Select>
  );
}
