import { parameterTitle } from "@/components/tools/identifier";
import type { FieldDefinition } from "@/lib/definition/schema/action";
import type { Property, Tool } from "@/lib/definition/schema/tool";
import { asText } from "@/lib/definition/template/render";
import { wordsOf } from "@/lib/language/text";
import type { Option } from "@/lib/protocol/parts";

/** Something that a card can mention or ask for: a tool's argument, or a procedure's variable. */
export type CardInput = Pick<FieldDefinition, "name" | "label" | "type" | "required"> & {
  options?: Option[];
  /** Another card asks for it, so this one does not offer to. */
  askedElsewhere?: boolean;
};

function fieldTypeOf(name: string, { type, format }: Property): FieldDefinition["type"] {
  if (format === "date") return "date";
  if (format === "email" || /^(e-?mail|correo)$/i.test(name)) return "email";
  return [type].flat().some((each) => each === "number" || each === "integer") ? "number" : "text";
}

/** The arguments of these tools that a card may give. Bound ones are left out: no card can change them. */
export function inputsOfTools(tools: Tool[], yesNo: [string, string]): CardInput[] {
  const inputs = tools.flatMap(({ parameters, bind = {} }) =>
    Object.entries(parameters.properties ?? {})
      .filter(([name]) => !Object.hasOwn(bind, name))
      .map(([name, property]): CardInput => {
        const input = { name, label: parameterTitle(name, property), required: parameters.required?.includes(name) };
        const options =
          property.type === "boolean"
            ? yesNo.map((label, index) => ({ value: String(index === 0), label }))
            : property.enum?.map((value) => ({ value: asText(value), label: asText(value) }));
        return options ? { ...input, type: "select", options } : { ...input, type: fieldTypeOf(name, property) };
      }),
  );
  return inputs.filter(({ name }, index) => inputs.findIndex((other) => other.name === name) === index);
}

export const fieldFor = ({ askedElsewhere: _asked, ...field }: CardInput): FieldDefinition => field;

/** «Número de pedido» is sent as `numero_de_pedido`. */
export const nameFromLabel = (label: string) =>
  wordsOf(label)
    .join("_")
    .replace(/^(?=\d)/, "_")
    .slice(0, 64);
