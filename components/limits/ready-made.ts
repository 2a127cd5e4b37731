import type { LimitAction } from "@/lib/engine/trace";
import type { Language } from "@/lib/language/languages";
import { textsIn } from "@/lib/language/texts";

export function readyMadeRules(language: Language): { name: string; rule: string; action: LimitAction }[] {
  const { rules } = textsIn(language).starters;
  return [
    { ...rules.stock, action: "fix" },
    { ...rules.deadlines, action: "fix" },
    { ...rules.tone, action: "fix" },
    { ...rules.competitors, action: "fix" },
    { ...rules.medical, action: "replace" },
    { ...rules.passwords, action: "replace" },
    { ...rules.haggling, action: "handoff" },
    { ...rules.legal, action: "handoff" },
  ];
}
