import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const inbox: Translation<typeof source.inbox> = {
  takenFirst: "{name} assumiu esta conversa antes, então nada foi enviado nem alterado.",
  notResolved: {
    agentAnswering: "Não foi resolvida: o agente está respondendo ao cliente. Espere ou assuma a conversa primeiro.",
    unread: "Não foi resolvida: há algo novo do cliente. Leia primeiro.",
    unanswered:
      "Não foi resolvida: o cliente escreveu depois da última resposta da equipe. Responda ou envie `seen` para indicar que você leu.",
  },
  theTrace: "o rastro da resposta",
  theReply: "a resposta",
  savedReplies: {
    name: "Dê um nome a ela.",
    nameTaken: "Outra resposta salva já tem este nome.",
    tooMany: "Um espaço de trabalho pode ter {max} respostas salvas. Exclua uma primeiro.",
  },
  theSavedReply: "a resposta salva",
  suggestionNeedsModel:
    "As sugestões precisam de um modelo, e este espaço de trabalho está no modo básico. Um administrador pode conectar um em Configurações.",
  emptySuggestion: "O modelo devolveu uma sugestão vazia. Tente de novo.",
  tooManyTags: "Uma conversa pode ter {max} etiquetas. Remova uma primeiro.",
  nothingToUndo: "Não há nada seu para desfazer: a conversa já mudou.",
  notMember: "Não é membro deste espaço de trabalho.",
  visitorWord: "Visitante",
  idReused: "Esse id já foi enviado com outro conteúdo. Dê a cada mensagem um id próprio.",
};
