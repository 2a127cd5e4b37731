import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const notificationsDeliveries: Translation<typeof source.notificationsDeliveries> = {
  title: {
    email: "E-mails enviados",
    webhook: "Entregas",
  },
  description: "Os últimos 30 dias do espaço de trabalho. O que falha é tentado de novo por cerca de um dia.",
  empty: "Nada foi enviado ainda.",
  noneMatch: "Nenhum tem este status.",
  status: "Status",
  all: "Todos",
  statuses: {
    pending: "Pendente",
    sent: "Entregue",
    failed: "Falhou",
  },
  attempts: "{count, plural, =1 {1 tentativa} other {{count} tentativas}}",
  conversation: "Ver a conversa",
  retry: "Tentar agora",
  events: {
    handoff: "Transferência",
    assigned: "Atribuição",
    bounce: "E-mail que não chegou",
    approval: "Aprovação pendente",
    message: "Mensagem do cliente",
    reply: "Resposta a um cliente",
    "conversation.handed_off": "Transferida para a equipe",
    "conversation.assigned": "Atribuída a alguém",
    "conversation.moved": "Passada para outra equipe",
    "conversation.overdue": "Atrasada na primeira resposta",
    overdue: "Primeira resposta atrasada",
    woken: "Fim de um adiamento",
    "conversation.resolved": "Resolvida",
    "conversation.rated": "Avaliada pelo cliente",
    "approval.requested": "Aprovação solicitada",
    "approval.decided": "Aprovação decidida ou expirada",
    source: "Atualização de um site",
    record: "Nova solicitação",
    "record.created": "Solicitação guardada",
    "webhook.test": "Teste",
  },
};
