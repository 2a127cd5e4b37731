import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const gaps: Translation<typeof source.gaps> = {
  title: "Perguntas que ele não soube responder",
  description: "Primeiro as mais repetidas e recentes. Adicione a resposta uma vez, e o agente passa a usá-la.",
  waiting: "Há perguntas que seu agente não soube responder.",
  answerThem: "Responder agora",
  show: { open: "Voltar às pendentes", dismissed: "Ver as descartadas" },
  none: { open: "Nenhuma pergunta sem resposta", dismissed: "Nenhuma pergunta descartada" },
  noneHint: {
    open: "Quando um cliente perguntar algo que o agente não sabe, como “Vocês têm estacionamento?”, a pergunta aparece aqui com a resposta da sua equipe.",
    dismissed: "As perguntas que você descartar ficam aqui até que alguém as faça de novo.",
  },
  asked: "{count, plural, =1 {1 cliente} other {{count} clientes}} · última vez: {date}",
  alsoAsked: "Também perguntaram:",
  conversations: "Conversas",
  reword: "Alterar a pergunta",
  question: "Pergunta",
  questionHint: "Os clientes a veem como a fonte da resposta.",
  answer: "Resposta",
  answerPlaceholder: "Sua equipe ainda não respondeu. Escreva o que o agente deve dizer.",
  proposed: "É o que sua equipe respondeu, sem os dados pessoais que foram reconhecidos. Leia antes de adicionar.",
  original: "Ver a original",
  add: "Adicionar e publicar",
  move: { open: "Recuperar", dismissed: "Descartar" },
  dismissed: "Descartada. Ela volta se perguntarem de novo.",
  added: {
    live: "Publicada: seus clientes já recebem sua resposta para “{question}”",
    draft: "Ainda não publicada: sua resposta para “{question}” ficou salva",
    test: {
      passed: "Perguntamos como teste, e ele respondeu bem.",
      failed: "Perguntamos como teste, e ele não respondeu bem: confira o que ele diz.",
      pending: "A pergunta de teste ainda não tem resultado.",
    },
    open: { knowledge: "Ver o que ele sabe", tests: "Abrir os testes" },
  },
};
