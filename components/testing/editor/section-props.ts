import type { CaseContent } from "@/lib/definition/test-case";

export type SectionProps = {
  content: CaseContent;
  onChange: (part: Partial<CaseContent>) => void;
  /** What the last save was refused for, by dotted path. */
  errorAt: (path: string) => string | undefined;
};
