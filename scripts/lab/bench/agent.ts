import { MAX_PROCEDURES } from "@/lib/definition/schema/procedure";

const numbered = <Item>(length: number, item: (index: number) => Item) =>
  Array.from({ length }, (_, index) => item(index));

/** 30 instructions, 64 procedures and the default limits. */
export const benchAgent = (bodyLength = 1500) => ({
  name: "Shop",
  language: "en",
  prompt: "We sell furniture online and deliver in {{region}}. Be warm and brief.",
  variables: [{ name: "region", default: "Spain" }],
  instructions: numbered(30, (index) => ({
    name: `Topic ${index}`,
    ...(index % 3 ? { trigger: "INTENT", condition: `The customer asks about topic ${index}` } : { trigger: "ALWAYS" }),
    content: `Explain our policy on topic ${index} in {{region}}, say where to read more, and offer further help.`,
  })),
  procedures: numbered(MAX_PROCEDURES, (index) => ({
    id: `p${index}`,
    type: "free",
    name: `Task ${index}`,
    trigger: `I need help with task ${index} of my order`,
    body: "For {{region}}:\n".padEnd(bodyLength, "- Ask for the order's number, and check when it was sent.\n"),
  })),
});
