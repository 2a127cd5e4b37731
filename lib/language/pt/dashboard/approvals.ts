import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const approvals: Translation<typeof source.approvals> = {
  title: "Aprovação da equipe",
  traced: {
    pending: "Solicitada",
    approved: "Aprovada",
    declined: "Recusada",
    expired: "Expirada",
  },
  waits: "Aguardando aprovação",
  waitsForTeam: "Aguardando a aprovação de {team}",
  expires: "Expira em {time}",
  note: "Nota para a equipe (opcional)",
  approve: "Aprovar",
  approveAndGiveBack: "Aprovar e devolver ao agente",
  decline: "Recusar",
  notYours: "Só {team} ou um administrador podem decidir.",
  silent: "O agente está pausado, então conte você ao cliente o que decidir.",
  silentProcedure: "“{procedure}” só continua se você também devolver a conversa ao agente.",
  inTest: "Em um teste, você decide pela equipe. Aprovar executa a ferramenta de verdade.",
  decided:
    "{status, select, approved {Aprovada por {name}} declined {Recusada por {name}} other {Expirou sem decisão}}",
  outcomes: {
    running: "Em andamento",
    success: "Feito",
    error: "Falhou",
    unknown: "Sem confirmação: verifique se teve efeito",
    not_run: "Não foi executada",
  },
  changed: "A ferramenta, os cartões ou a equipe mudaram durante a espera, ou a resposta falhou.",
  runs: {
    menu: "Ferramentas",
    run: "Executar",
    ranBy: "Executada por {name}",
    answer: "Resultado",
    writes: "Isto altera dados de verdade.",
    noCards: "O cliente não verá nenhum cartão para aceitar, então confirme com ele antes.",
    recorded: "Fica registrado no seu nome, e só a equipe vê.",
  },
  editor: {
    title: "A parte da equipe",
    intro:
      "A aprovação vem depois dos cartões do cliente. O cliente pode continuar conversando, e a equipe tem 24 horas para decidir na caixa de entrada.",
    needed: "Precisa da aprovação da equipe",
    never: "Nunca",
    always: "Sempre",
    when: "Só se uma condição valer",
    whenHint: "Se faltar um valor ou não der para comparar, a aprovação é pedida.",
    team: "Quem decide",
    teamHint: "Os administradores sempre podem.",
    anyone: "Qualquer pessoa que veja a conversa",
    message: "O que dizer ao cliente enquanto isso",
    messageExample: "Alguém da equipe precisa aprovar este reembolso. Aviso aqui.",
    staff: "A equipe pode executá-la em uma conversa",
    staffHint:
      "Com um formulário na caixa de entrada, no próprio nome. Os requisitos valem, mas o cliente não vê nenhum cartão.",
  },
};
