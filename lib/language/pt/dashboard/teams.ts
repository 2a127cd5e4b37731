import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const teams: Translation<typeof source.teams> = {
  picker: {
    label: "Equipe",
    none: "Nenhuma equipe em particular",
    usual: "A de sempre",
    any: "Qualquer uma",
    missing: "{name} (não existe)",
    create: "Crie equipes em Configurações",
  },
  firstReply: "Minutos até a primeira resposta",
  agent: {
    title: "Quem responde e em quanto tempo",
    description: "Qual equipe recebe as transferências deste agente e quanto um cliente deve esperar no máximo.",
    team: "Equipe de sempre",
    teamHint: "Recebe as transferências em que nenhum motivo, passo ou rota indica outra.",
    firstReplyHint:
      "Só conta o horário de atendimento. Depois disso, a conversa é marcada como atrasada e a equipe é avisada. Se a equipe tem um prazo próprio, vale o dela.",
  },
  settings: {
    title: "Equipes",
    description:
      "Envie cada transferência a quem pode resolvê-la. Os motivos, os passos e as rotas de um agente escolhem a equipe.",
    empty: "Ainda não há equipes",
    emptyHint:
      "Por exemplo: Financeiro recebe os reembolsos e Vendas, os orçamentos. Até lá, todos são avisados de tudo.",
    add: "Adicionar uma equipe",
    edit: "Editar",
    editTitle: "Editar a equipe",
    save: "Salvar",
    name: "Nome",
    nameExample: "Financeiro",
    renameHint: "Os agentes que usam o nome anterior continuam chegando a esta equipe, até outra ficar com esse nome.",
    members: "Membros",
    nobody: "Sem membros",
    roundRobin: "Atribuir as conversas em rodízio",
    roundRobinHint: "Cada conversa nova vai para o próximo membro que não está ausente, e só essa pessoa é avisada.",
    byTurn: "Em rodízio",
    firstReplyHint: "Só conta o horário de atendimento do agente. Deixe vazio para usar o prazo do agente.",
    within: "Primeira resposta em {minutes, number} min",
    remove: "Excluir",
    removeHint:
      "As conversas dela, e as transferências que ainda a citam, vão para quem não está limitado às suas equipes. Um agente que a cita continua funcionando, mas será preciso escolher outra equipe para publicá-lo de novo.",
  },
  member: {
    teams: "Equipes",
    teamsOf: "Equipes de {name}",
    noTeams: "Nenhuma",
    limit: "Só vê as conversas das suas equipes",
    limitHint: "Na caixa de entrada, nas buscas, nas notificações e com suas chaves de API.",
    limited: "Acesso limitado",
    seesNothing: "Sem nenhuma equipe, esta pessoa não verá nenhuma conversa.",
    away: "Ausente",
    awayHint: "Não recebe as conversas atribuídas em rodízio.",
  },
  inbox: {
    available: "Disponível para novas conversas",
    overdue: "Atrasada",
    until: "Até {time}",
  },
  snooze: {
    title: "Adiar",
    description: "Ela volta nesse horário ou assim que o cliente escrever. O cliente não é avisado.",
    presets: { hour: "Por uma hora", later: "Por quatro horas", tomorrow: "Até amanhã", monday: "Até segunda-feira" },
    other: "Até outro momento",
    badTime: "Escolha um momento futuro, em até {days} dias.",
    wake: "Encerrar o adiamento",
    done: "Adiada: {name}",
  },
  move: {
    title: "Passar para uma equipe ou um colega",
    description:
      "Um colega é avisado de que ela é dele. Para uma equipe, fica em espera, a menos que quem está com ela também faça parte da equipe.",
    none: "Sem equipe",
    members: "{count, plural, =0 {Sem membros} =1 {1 membro} other {{count} membros}}",
    done: "Passada: {name} → {to}",
  },
};
