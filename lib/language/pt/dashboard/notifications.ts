import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const notifications: Translation<typeof source.notifications> = {
  title: "Notificações",
  bell: "{unread, plural, =0 {Notificações} =1 {Notificações: 1 não lida} other {Notificações: {unread} não lidas}}",
  unread: "Não lida",
  markAll: "Marcar todas como lidas",
  open: "Abrir",
  choose: "Escolher os avisos",
  empty: "Nada ainda. Você verá aqui quando um cliente estiver esperando a equipe.",
  mine: "Suas notificações",
  mineHint: "Estas escolhas são só suas, para este espaço de trabalho.",
  when: "Avisar quando",
  kinds: {
    handoff: "Um agente transferir um cliente para a equipe ou pedir uma aprovação",
    assigned: "Um colega me atribuir uma conversa",
    record: "Um agente guarda uma solicitação: um contato, uma reserva ou um pedido",
    overdue: "Uma primeira resposta das minhas equipes atrasa",
    message: "Em uma conversa minha, o cliente escrever, um e-mail voltar ou o adiamento terminar",
  },
  channels: {
    dashboard: "Aqui",
    email: "Por e-mail",
  },
  weeklyResults: "Enviar-me às segundas os resultados de cada agente",
  noEmail: "Este servidor não envia e-mails. Quem o opera pode ativar isso definindo SMTP_URL.",
  language: "Idioma dos e-mails",
  agentLanguage: "O idioma do agente",
  browser: {
    title: "Neste navegador",
    description:
      "Receba um alerta na área de trabalho enquanto o Cauce estiver aberto em uma aba, mesmo que você esteja em outra janela.",
    enable: "Ativar alertas na área de trabalho",
    granted: "Os alertas estão ativados. Para desativá-los, use o ícone ao lado da barra de endereço.",
    denied:
      "Este navegador bloqueia os alertas do Cauce. Permita as notificações no ícone ao lado da barra de endereço.",
    unsupported: "Os alertas exigem o navegador de um computador e um endereço que comece com https://.",
  },
};
