import type { Reply } from "@/lib/engine/report";
import type { ActionPart } from "@/lib/protocol/parts";

export function wordsOn({ message, details = [], options = [], fields = [] }: ActionPart): string {
  const choices = options.flatMap(({ label, description }) => (description ? [label, description] : label));
  const asked = fields.flatMap(({ label, options = [] }) => [label, ...options.map((option) => option.label)]);
  return [message, ...details.map(({ label, value }) => `${label}: ${value}`), ...choices, ...asked].join("\n");
}

/** All that the customer read. */
export const wordsIn = ({ parts }: Reply): string =>
  parts.map((part) => (part.type === "text" ? part.text : part.type === "action" ? wordsOn(part) : "")).join("\n");
