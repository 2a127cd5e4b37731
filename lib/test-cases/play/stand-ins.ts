import { MASK } from "@/lib/engine/mask";
import type { Option } from "@/lib/protocol/parts";

const standIns: Record<string, string> = {
  email: "masked@example.com",
  number: "987654",
  date: "2000-01-01",
  boolean: "no",
};

/** A case never holds a sensitive answer, so a valid one of the same type is played in its place. */
export function unmask(text: string, { expect = "text", options }: { expect?: string; options?: Option[] }): string {
  return text.replaceAll(MASK, () => options?.[0]?.value ?? standIns[expect] ?? MASK);
}
