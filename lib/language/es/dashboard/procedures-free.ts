import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const proceduresFree: Translation<typeof source.proceduresFree> = {
  title: "Qué hacer",
  caveat:
    "Es una instrucción, no una garantía: el modelo la adapta y puede desviarse. Si el orden o las palabras deben ser exactos, usa un procedimiento estructurado.",
  example:
    "1. Pregunta qué pasó y desde cuándo.\n2. Busca el pedido.\n3. Si lleva más de cinco días de retraso, ofrece un reembolso.",
  hint: "Escribe [ para mencionar una herramienta, un documento o un procedimiento, y '{{' para una variable.",
  insert: "Insertar",
  kinds: {
    tool: "Herramienta",
    kb: "Documento",
    procedure: "Procedimiento",
  },
  variable: "Variable",
  none: "Todavía no hay",
  missing: "no existe",
  deleted: "eliminado",
  suggestions: "Sugerencias",
  length: "{used} de {most} caracteres",
};
