import { Plus, Trash2 } from "lucide-react";
import { TemplateInput } from "@/components/editor/template-input";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, IconButton } from "@/components/ui/button";
import { Field, FieldError, FieldGroup } from "@/components/ui/field";
import { toast } from "@/components/ui/toast";
import { renameKey } from "@/lib/definition/fields";
import { withoutKey } from "./identifier";
import { asCode, KeyField } from "./key-field";
import { SecretMenu, useRequestNames } from "./secret-menu";
import { useRemoteTool, useToolProblem } from "./use-tool";

const SECRET = /\{\{\s*secrets\.[^{}]*\}\}/;

function withSecret(header: string, value: string, secret: string): string {
  const placeholder = `{{secrets.${secret}}}`;
  if (SECRET.test(value)) return value.replace(SECRET, placeholder);
  return (value || (header.toLowerCase() === "authorization" ? "Bearer " : "")) + placeholder;
}

function Header({ name, value }: { name: string; value: string }) {
  const t = useMessages("tools");
  const ui = useMessages("ui");
  const { tool, update } = useRemoteTool();
  const { headers = {} } = tool;
  const setValue = (text: string) => update((now) => ({ headers: { ...now.headers, [name]: text } }));

  function check(text: string) {
    if (!/^[A-Za-z]/.test(text)) return t.headerInvalid;
    return Object.hasOwn(headers, text) ? t.taken : undefined;
  }

  function remove() {
    update({ headers: withoutKey(headers, name) });
    toast(t.headerRemoved, { undo: () => setValue(value) });
  }

  return (
    <fieldset aria-label={name} className="min-w-0 p-3">
      <div className="flex flex-wrap items-start gap-2">
        <KeyField
          label={t.headerName}
          className="flex-1 basis-36"
          value={name}
          check={check}
          onCommit={(to) => update({ headers: renameKey(headers, name, to) })}
        />
        <Field label={t.headerValue} className="flex-2 basis-56">
          <TemplateInput {...asCode} extraNames={useRequestNames()} value={value} onChange={setValue} />
        </Field>
        <div className="@2xl:mt-6 ml-auto flex gap-1">
          <SecretMenu onPick={(secret) => setValue(withSecret(name, value, secret))} />
          <IconButton icon={Trash2} label={ui.remove({ name })} onClick={remove} />
        </div>
      </div>
      <FieldError message={useToolProblem(`headers.${name}`)} />
    </fieldset>
  );
}

export function Headers() {
  const t = useMessages("tools");
  const { tool, update } = useRemoteTool();
  const { headers = {} } = tool;

  function add() {
    let name = "Authorization";
    for (let number = 2; Object.hasOwn(headers, name); number++) name = `X-Header-${number}`;
    update({ headers: { ...headers, [name]: "" } });
  }

  return (
    <FieldGroup label={t.headers} hint={t.headersHint} optional>
      <div className="panel mb-2 divide-y empty:hidden">
        {Object.entries(headers).map(([name, value], index, { length }) => (
          // Keyed by position, so a renamed row keeps the focus, and by length, so a removal resets half-typed text.
          <Header key={`${index} of ${length}`} name={name} value={value} />
        ))}
      </div>
      <Button icon={Plus} onClick={add}>
        {t.addHeader}
      </Button>
    </FieldGroup>
  );
}
