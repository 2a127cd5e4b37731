import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const toolsTry: Translation<typeof source.toolsTry> = {
  title: "Teste",
  intro: "Chama o seu sistema agora, com estes valores e sem cartões.",
  run: "Executar teste",
  reallyWrites: "Este teste é real: vai alterar dados no seu sistema.",
  onePerLine: "Um em cada linha.",
  json: "Este parâmetro avançado é escrito em JSON.",
  booleans: {
    true: "Sim",
    false: "Não",
  },
  outcomes: {
    success: "Funcionou",
    error: "Não funcionou",
    unknown: "Pode ter sido feito. Confira no seu sistema antes de tentar de novo.",
  },
  took: "Seu sistema respondeu em {ms} ms.",
  answer: "Resposta do seu sistema",
  empty: "(vazio)",
  more: "e mais {count}",
};
