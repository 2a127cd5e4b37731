import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const proceduresFree: Translation<typeof source.proceduresFree> = {
  title: "O que fazer",
  caveat:
    "Isto é uma orientação, não uma garantia: o modelo a adapta e pode se desviar dela. Se a ordem ou as palavras precisarem ser exatas, use um procedimento estruturado.",
  example:
    "1. Pergunte o que aconteceu e desde quando.\n2. Consulte o pedido.\n3. Se o atraso passar de cinco dias, ofereça um reembolso.",
  hint: "Digite [ para mencionar uma ferramenta, um documento ou um procedimento, e '{{' para uma variável.",
  insert: "Inserir",
  kinds: {
    tool: "Ferramenta",
    kb: "Documento",
    procedure: "Procedimento",
  },
  variable: "Variável",
  none: "Ainda não há",
  missing: "não existe",
  deleted: "excluído",
  suggestions: "Sugestões",
  length: "{used} de {most} caracteres",
};
