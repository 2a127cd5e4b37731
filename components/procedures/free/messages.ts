import { defineMessages } from "@/components/i18n/define-messages";

export const messages = defineMessages({
  en: {
    title: "What to do",
    caveat:
      "This is an instruction, not a guarantee: the model adapts it and can stray from it. If order or wording must be exact, use a structured procedure.",
    example:
      "1. Ask what happened and since when.\n2. Look the order up.\n3. If it is more than five days late, offer a refund.",
    hint: "Type [ to mention a tool, a document or a procedure, and {{ for a variable.",
    insert: "Insert",
    kinds: { tool: "Tool", kb: "Document", procedure: "Procedure" },
    variable: "Variable",
    none: "There are none yet",
    missing: "does not exist",
    deleted: "deleted",
    suggestions: "Suggestions",
    length: (used: string, most: string) => `${used} of ${most} characters`,
  },
  es: {
    title: "Qué hacer",
    caveat:
      "Es una instrucción, no una garantía: el modelo la adapta y puede desviarse. Si el orden o las palabras deben ser exactos, usa un procedimiento estructurado.",
    example:
      "1. Pregunta qué pasó y desde cuándo.\n2. Busca el pedido.\n3. Si lleva más de cinco días de retraso, ofrece un reembolso.",
    hint: "Escribe [ para mencionar una herramienta, un documento o un procedimiento, y {{ para una variable.",
    insert: "Insertar",
    kinds: { tool: "Herramienta", kb: "Documento", procedure: "Procedimiento" },
    variable: "Variable",
    none: "Todavía no hay",
    missing: "no existe",
    deleted: "eliminado",
    suggestions: "Sugerencias",
    length: (used, most) => `${used} de ${most} caracteres`,
  },
});
