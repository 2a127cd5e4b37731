import type { Locked } from "@/db/schema/conversations";
import type { ActionPart, CardValue, FilePart } from "@/lib/protocol/parts";
import { claimFiles } from "./claim-files";
import { signedLink } from "./links";

/** The tool may still be behind other cards, and each of them waits up to a day. */
const TOOL_LINK_HOURS = 48;

type Answer = Pick<ActionPart, "value" | "files">;

function withValues({ value, files = {} }: Answer, valueFor: (file: FilePart) => string): CardValue {
  const replaced = Object.entries(files).map(([field, file]) => [field, valueFor(file)]);
  return Object.fromEntries([...Object.entries(value ?? {}), ...replaced]);
}

/** Turns the uploads' ids in a form's answer into files of the conversation, and into names that people read. */
export async function claimFormFiles(locked: Locked, { fields = [] }: ActionPart, value?: CardValue): Promise<Answer> {
  const given = Object.entries(value ?? {}).filter(([field]) =>
    fields.some(({ name, type }) => name === field && type === "file"),
  );
  if (given.length === 0) return { value };
  const ids = given.map(([, id]) => String(id));
  const claimed = await claimFiles(locked, "customer", ids, (index) => `actionResponse.value.${given[index]?.[0]}`);
  const files = Object.fromEntries(claimed.map((file, index) => [given[index]?.[0], file]));
  return { value: withValues({ value, files }, (file) => file.name), files };
}

/** The card as the engine gets it: each file is a link for the tool, labelled with its name for any later confirm. */
export function withToolLinks(card: ActionPart): ActionPart {
  if (!card.files) return card;
  const now = Date.now();
  const linkTo = (file: FilePart) => signedLink(file.id, TOOL_LINK_HOURS, now);
  const files = new Map(Object.entries(card.files));
  const fields = card.fields?.map((field) => {
    const file = files.get(field.name);
    return file ? { ...field, options: [{ value: linkTo(file), label: file.name }] } : field;
  });
  return { ...card, fields, value: withValues(card, linkTo) };
}
