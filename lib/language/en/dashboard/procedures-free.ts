export const proceduresFree = {
  title: "What to do",
  caveat:
    "This is an instruction, not a guarantee: the model adapts it and can stray from it. If order or wording must be exact, use a structured procedure.",
  example:
    "1. Ask what happened and since when.\n2. Look the order up.\n3. If it is more than five days late, offer a refund.",
  hint: "Type [ to mention a tool, a document or a procedure, and '{{' for a variable.",
  insert: "Insert",
  kinds: {
    tool: "Tool",
    kb: "Document",
    procedure: "Procedure",
  },
  variable: "Variable",
  none: "There are none yet",
  missing: "does not exist",
  deleted: "deleted",
  suggestions: "Suggestions",
  length: "{used} of {most} characters",
} as const;
