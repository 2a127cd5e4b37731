import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const assistants: Translation<typeof source.assistants> = {
  outdated: "Nada foi alterado, porque uma das partes afetadas foi editada depois.",
  needsModel: "O copiloto precisa de um modelo. Conecte a OpenAI ou um servidor compatível em Configurações, Modelo.",
  saidNothing: "O modelo devolveu uma resposta vazia. Tente de novo.",
  staysCritical: "Aqui um caso crítico continua crítico. Um administrador pode mudar isso na aba Testes.",
  mustOccurOnce:
    "Aparece {found} vezes em {part} e deve aparecer uma só. Copie exatamente, com o suficiente do texto ao redor.",
  theReply: "a resposta",
  unknownField: "Campo desconhecido. Os campos aqui são: {list}.",
  shortenedCopy: "Esta é uma cópia encurtada, e salvá-la perderia o resto. Leia a parte inteira ou use replace_text.",
  noNull: "Não envie null. Omita o campo para mantê-lo ou cite-o em `unset` para removê-lo.",
  notAmong: "Aqui não existe “{given}”. Use um destes: {list}.",
  noneYet: "Aqui não existe “{given}”. Ainda não há nenhum.",
};
