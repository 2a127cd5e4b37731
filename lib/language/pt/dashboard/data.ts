import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const data: Translation<typeof source.data> = {
  conversations: "{count, plural, =1 {1 conversa} other {{count, number} conversas}}",
  export: {
    title: "Exportar",
    description:
      "Baixe suas conversas ou o registro do que os clientes aceitaram. As respostas sensíveis ficam ocultas.",
    kinds: {
      conversations: "Conversas",
      decisions: "Decisões em cartões",
      records: "Solicitações",
    },
    titles: {
      conversations: "Exportar conversas",
      decisions: "Exportar decisões em cartões",
      records: "Exportar solicitações",
    },
    hints: {
      conversations: "Todas as mensagens e notas das conversas iniciadas nestas datas.",
      decisions: "O que cada cartão dizia, o que o cliente respondeu, quando, e a versão do agente.",
      records: "Os contatos, reservas e pedidos que os agentes guardaram nestas datas.",
    },
    agent: "Agente",
    allAgents: "Todos os agentes",
    from: "De",
    to: "Até",
    backwards: "Esta data é anterior à primeira.",
    format: "Formato",
    formats: {
      csv: "Planilha (CSV)",
      json: "Para outros programas (JSON)",
    },
    download: "Baixar",
    customer: "Exportar dados do cliente",
    theirs: "Exportar os dados",
    oneCustomer: "Só os dados deste cliente são incluídos.",
  },
  erase: {
    title: "Apagar os dados de um cliente",
    section: "Exportar ou apagar os dados de um cliente",
    description:
      "Quando um cliente pedir. Se você só souber o nome ou o e-mail, ou se ele não estava logado, encontre uma das conversas dele na caixa de entrada e faça isso por lá.",
    button: "Apagar dados do cliente",
    userId: "Id do cliente no seu site",
    find: "Apagar os dados",
    none: "Nenhuma conversa deste cliente foi encontrada.",
    whoSigned: "Cliente {id}.",
    whoVisitor: "Um visitante que não estava logado. O que ele escreveu em outro navegador não é encontrado.",
    joined:
      "{count, plural, =1 {O contato tem outra identidade, que também é apagada. Se for de outra pessoa, separe-a antes.} other {O contato tem outras {count} identidades, que também são apagadas. Se alguma for de outra pessoa, separe-a antes.}}",
    what: "Isto apaga para sempre {count, plural, =1 {1 conversa} other {{count, number} conversas}}, com suas mensagens, arquivos, notas, decisões em cartões, registro, notificações e e-mails ainda não enviados.",
    open: "{count, plural, =1 {Uma ainda está aberta com a equipe.} other {{count} ainda estão abertas com a equipe.}}",
    cases:
      "{count, plural, =1 {Um caso de teste criado com esses dados também é excluído.} other {{count} casos de teste criados com esses dados também são excluídos.}}",
    records:
      "{count, plural, =1 {Também é excluída 1 solicitação que deixou.} other {Também são excluídas {count} solicitações que deixou.}}",
    elsewhere: "O que já saiu por e-mail, por webhook ou para as suas ferramentas não é apagado.",
    agents: "Apagar destes agentes",
    confirm: "Apagar para sempre",
    done: "{count, plural, =1 {1 conversa apagada.} other {{count, number} conversas apagadas.}}",
  },
  retention: {
    title: "Por quanto tempo as conversas são guardadas",
    description:
      "Conta a partir da última mensagem ou nota. Uma conversa que ainda espera a equipe nunca é excluída. As solicitações ficam guardadas até você excluí-las.",
    automatic: "Excluir conversas antigas automaticamente",
    days: "Dias para guardá-las",
    save: "Salvar",
    saved: "Salvo.",
    confirmTitle: "Excluir as conversas depois de {days, plural, =1 {1 dia} other {{days} dias}}",
    none: "Nenhuma conversa será excluída hoje.",
    some: "{count, plural, =1 {1 conversa será excluída} other {{count, number} conversas serão excluídas}} para sempre nos próximos minutos.",
    spared:
      "Fica guardado o que a equipe ainda não respondeu: {count, plural, =1 {1 conversa} other {{count, number} conversas}}.",
    later:
      "De agora em diante, cada uma é excluída ao atingir esse prazo, com seus arquivos, notas e decisões em cartões. Exporte antes o que precisar guardar.",
    confirm: "Salvar e excluir",
  },
  workspace: {
    title: "Todo o espaço de trabalho",
    description:
      "Baixe os agentes, documentos, conversas e arquivos em um único ZIP, ou exclua tudo. Só proprietários podem.",
    export: "Exportar espaço de trabalho",
    delete: "Excluir espaço de trabalho",
    confirmTitle: "Excluir {name}?",
    consequence:
      "Os agentes param de responder na hora. Os documentos, conversas e arquivos deles, e os segredos e chaves de API do espaço de trabalho, são excluídos para sempre. Exporte antes o que precisar guardar.",
    accounts: "Os membros sem outro espaço de trabalho perdem a conta, exceto o operador do servidor.",
    typeName: "Escreva o nome do espaço de trabalho para confirmar",
    confirm: "Excluir para sempre",
  },
};
