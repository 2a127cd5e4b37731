import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Field, FieldGroup } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import type { TestCustomer } from "./session";

const filled = (values: Record<string, string>) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value.trim()));

export function CustomerForm({ customer, onApply }: { customer: TestCustomer; onApply: (to: TestCustomer) => void }) {
  const t = useMessages("testChat").customer;
  const defaults = new Map(
    useDraft()
      .draft.variables.filter(({ name }) => name)
      .map((item) => [item.name, item.default]),
  );
  const [user, setUser] = useState<Record<string, string>>(customer.user ?? {});
  const [variables, setVariables] = useState(new Map(Object.entries(customer.variables)));
  const [error, setError] = useState<string>();

  function apply() {
    const { id, ...claims } = filled(user);
    if (!id && Object.keys(claims).length > 0) return setError(t.needsId);
    onApply({ user: id ? { ...claims, id: id.trim() } : undefined, variables: filled(Object.fromEntries(variables)) });
  }

  const userInput = (key: string) => (
    <Input
      maxLength={200}
      value={user[key] ?? ""}
      onChange={(event) => setUser({ ...user, [key]: event.target.value })}
    />
  );

  return (
    <form
      aria-label={t.title}
      className="max-h-2/3 shrink-0 space-y-3 overflow-y-auto border-b bg-canvas p-4"
      onSubmit={(event) => {
        event.preventDefault();
        apply();
      }}
    >
      <p className="text-[13px] text-muted">{t.description}</p>
      <Field label={t.id} hint={t.idHint} error={error}>
        {userInput("id")}
      </Field>
      <div className="grid grid-cols-2 gap-3">
        <Field label={t.name}>{userInput("name")}</Field>
        <Field label={t.email}>{userInput("email")}</Field>
      </div>
      {defaults.size > 0 && (
        <FieldGroup label={t.variables}>
          <div className="grid grid-cols-2 gap-3">
            {[...defaults].map(([name, fallback]) => (
              <Field key={name} label={<code className="wrap-anywhere font-normal text-xs">{name}</code>}>
                <Input
                  placeholder={fallback}
                  value={variables.get(name) ?? ""}
                  onChange={(event) => setVariables(new Map(variables).set(name, event.target.value))}
                />
              </Field>
            ))}
          </div>
        </FieldGroup>
      )}
      <Button type="submit">{t.apply}</Button>
    </form>
  );
}
