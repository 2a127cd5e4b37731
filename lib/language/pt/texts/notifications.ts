import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const notifications: Translation<typeof source.notifications> = {
  email: {
    noServer: "Este servidor não tem SMTP_URL configurado.",
    notMember: "Esta pessoa não é mais membro do espaço de trabalho.",
    refused: "O servidor de e-mail não aceitou: {said}",
  },
  webhook: {
    gone: "O endereço respondeu 410 (removido), então o webhook foi desativado. Confira o endereço e ative-o de novo.",
    answered: "O endereço respondeu {status}.",
    redirects: "O endereço redireciona ({status}). Use o endereço de destino.",
    timedOut: "O endereço não respondeu em {seconds} segundos.",
    unreachable: "Não foi possível acessar o endereço ({code}).",
    off: "O webhook está desativado.",
    noEvents: "Escolha pelo menos um evento.",
    tooMany: "Um espaço de trabalho pode ter {max} webhooks. Exclua um primeiro.",
  },
  alreadyDelivered: "Isto já foi entregue.",
  theDelivery: "a entrega",
  theWebhook: "o webhook",
  headlines: {
    overdue: {
      named: "A primeira resposta a {who} está atrasada",
      unnamed: "A primeira resposta a um cliente está atrasada",
    },
    woken: {
      named: "A conversa adiada com {who} voltou",
      unnamed: "Uma conversa adiada voltou",
    },
    handoff: {
      named: "{who} está esperando a equipe",
      unnamed: "Um cliente está esperando a equipe",
    },
    assigned: {
      named: "{who} atribuiu uma conversa a você",
      unnamed: "Alguém atribuiu uma conversa a você",
    },
    message: {
      named: "{who} escreveu para você",
      unnamed: "Um cliente escreveu para você",
    },
    approval: {
      named: "Uma solicitação de {who} precisa de aprovação",
      unnamed: "Uma solicitação de um cliente precisa de aprovação",
    },
    record: {
      named: "{who} deixou uma solicitação",
      unnamed: "Um cliente deixou uma solicitação",
    },
    bounce: {
      named: "A resposta enviada por e-mail para {who} não chegou",
      unnamed: "A resposta enviada por e-mail para um cliente não chegou",
    },
  },
};
