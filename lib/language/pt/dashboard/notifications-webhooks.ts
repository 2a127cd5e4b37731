import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const notificationsWebhooks: Translation<typeof source.notificationsWebhooks> = {
  title: "Webhooks",
  description: "Avise outro sistema do que acontece nas suas conversas, na hora.",
  empty: "Ainda não há webhooks",
  emptyHint: "Por exemplo: abrir um chamado no seu help desk sempre que um cliente for transferido para a equipe.",
  add: "Adicionar um webhook",
  edit: "Editar",
  editTitle: "Editar o webhook",
  save: "Salvar",
  url: "Endereço",
  urlHint: "O outro sistema fornece este endereço.",
  events: "Enviar quando uma conversa for",
  enabled: "Enviar para {url}",
  secret: "Segredo de assinatura",
  secretHint: "Com ele, o outro sistema pode verificar se cada chamada vem do Cauce (Standard Webhooks).",
  once: "Copie agora: ele não será mostrado de novo.",
  newSecret: "Substituir o segredo",
  newSecretHint: "O segredo atual para de funcionar na hora. Informe o novo ao outro sistema.",
  test: "Enviar um teste",
  tested: "O teste chegou.",
  remove: "Excluir",
  consequence: "Nada mais será enviado para este endereço, e as entregas dele são excluídas, inclusive as pendentes.",
};
