import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const transfer: Translation<typeof source.transfer> = {
  export: {
    action: "Exportar",
    title: "Exportar o agente",
    description:
      "Um arquivo com o rascunho, os documentos e os casos de teste, para guardar ou importar em outro lugar. Segredos, conversas e versões anteriores ficam aqui.",
    submit: "Baixar",
  },
  import: {
    action: "Importar",
    title: "Importar um agente",
    description: "Ele vira um novo agente, com seus documentos e casos de teste. Ninguém o vê até você publicar.",
    file: "Arquivo exportado",
    hint: "Os segredos não vão no arquivo. Ao publicar, você fica sabendo quais precisa adicionar.",
    tooLarge: "O arquivo passa do limite de {megabytes} MB.",
    submit: "Importar agente",
    done: "Importado como um novo agente, ainda não publicado.",
  },
  duplicate: {
    action: "Duplicar",
    title: "Duplicar o agente",
    description: "A cópia recebe o rascunho, os documentos e os casos de teste, e começa sem publicar.",
    name: "Nome da cópia",
    copyOf: "{name} (cópia)",
    done: "Cópia criada, ainda não publicada.",
  },
};
