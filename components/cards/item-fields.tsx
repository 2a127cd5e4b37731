import { useMessages } from "@/components/i18n/use-messages";
import { asText } from "@/lib/definition/template/render";
import type { Option } from "@/lib/protocol/parts";
import type { SampleList } from "./sample-lists";
import { TemplateField } from "./template-field";

export type Source = Option & { from: string };
type Props = { options: Source; onChange: (options: Source) => void; path: string; list?: SampleList };

/** How each item of a list becomes an option. */
export function ItemFields({ options, onChange, path, list }: Props) {
  const t = useMessages("cards").options;
  const details = list?.details.map(({ path: name, value }) => ({ name, label: asText(value).slice(0, 40) }));
  const template = (key: keyof Option) => ({
    label: t[key],
    path: `${path}.${key}`,
    extraNames: details ?? ["item"],
    value: options[key] ?? "",
    onChange: (text: string) => onChange({ ...options, [key]: text }),
  });
  return (
    <>
      <TemplateField {...template("label")} hint={t.itemHint} />
      <TemplateField {...template("value")} />
      <TemplateField {...template("description")} optional />
    </>
  );
}
