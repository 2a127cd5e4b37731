import { endingIn, type Grammar, having, startingWith } from "@/lib/language/grammar";
import { either } from "@/lib/language/text";
import { inflect } from "./inflect";

const ADVERBS = String.raw`(?: (?:já|ja|agora|também|tudo|\p{L}+mente))*`;
const CLITIC = "(?: (?:te|lhe|o|a))?";

const PERSON = `pessoas? alguém atendentes? agentes? consultora? operadora? representante human[oa] colegas? equipe time
  especialistas? supervisora? responsável gerente suporte recepção recepcionista setor área departamento atendimento
  técnic[oa] doutora? médic[oa] vendedora?`;
const BETWEEN = `você te lhe l[oa] já agora mesmo imediatamente diretamente então em_contato em_instantes
  (?:[oa]_)?(?:seu|sua|o|a|este|esta|esse|essa)_(?:caso|atendimento|solicitação|conversa|chat|mensagem|reclamação|dúvida|chamado)`;
const SOON = "em_breve em_instantes já_já logo em_um_momento em_alguns_(?:minutos|instantes) por_aqui";

export const claims = (): Grammar => ({
  inflect,
  strongVerbs: {
    cancel: "cancelar anular",
    book: "agendar reservar inscrever matricular",
    change: "remarcar reagendar adiar",
    refund: "reembolsar estornar ressarcir",
    charge: "cobrar debitar",
    activate: "reativar desbloquear",
    block: "bloquear congelar desativar",
  },
  plainVerbs: {
    book: "marcar programar contratar encaixar garantir",
    cancel: "desmarcar encerrar",
    change: "alterar mudar trocar modificar atualizar mover passar corrigir antecipar ajustar estender redefinir",
    refund: "devolver creditar",
    charge: "pagar transferir descontar recarregar",
    send: "enviar mandar reenviar despachar postar",
    message: "notificar avisar",
    call: "ligar telefonar",
    contact: "contatar",
    create: "criar registrar cadastrar abrir reportar salvar",
    add: "adicionar acrescentar incluir aplicar anotar",
    remove: "remover excluir apagar retirar tirar liberar",
    activate: "ativar renovar habilitar",
    block: "suspender pausar",
    handoff: "escalar",
    any: "processar realizar fazer concluir finalizar confirmar efetuar gerar emitir iniciar aprovar solicitar pedir providenciar",
  },
  idleVerbs: `chamar verificar conferir consultar buscar procurar encontrar achar checar olhar ler entender compreender notar tentar
    poder ter ser estar receber dizer mencionar indicar informar explicar enganar confundir localizar identificar calcular
    ajudar recusar rejeitar decidir escolher falhar ocorrer acontecer mostrar contar comentar vencer esgotar fechar
    interessar permitir preocupar manter respeitar limitar pensar obrigar conseguir precisar`,
  stages: {
    asked: "solicitar pedir",
    noted: `anotar registrar cadastrar salvar enviar mandar encaminhar passar repassar adicionar criar abrir reportar notificar
      avisar gerar fazer realizar`,
    settled: "confirmar aprovar aceitar garantir",
  },
  deeds: {
    cancel: "cancelamento",
    refund: "reembolso estorno devolução ressarcimento",
    change: "alteração mudança troca atualização remarcação reagendamento",
    charge: "pagamento cobrança transferência recarga pix",
    book: "reserva agendamento consulta inscrição matrícula",
    send: "envio",
    call: "ligação",
    create: "cadastro registro",
    activate: "ativação renovação",
    block: "bloqueio",
  },
  things: {
    order: "pedido compra encomenda",
    appointment: "consulta agendamento horário reserva visita mesa quarto aula sessão vaga inscrição matrícula",
    flight: "voo viagem passagem bilhete",
    account: "conta perfil usuário",
    card: "cartão",
    plan: "plano assinatura contrato apólice linha serviço seguro",
    address: "endereço",
    invoice: "fatura nota boleto recibo comprovante orçamento",
    request: "solicitação reclamação chamado ticket caso protocolo ocorrência",
    item: "produto item itens carrinho",
    baggage: "mala bagagem",
    passenger: "passageiro",
    password: "senha pin",
    voucher: "cupom desconto voucher promoção",
    parcel: "pacote entrega coleta etiqueta",
    details: "dados telefone",
    money: "dinheiro valor saldo parcela diferença total taxa",
    message: "email e-mail sms whatsapp mensagem lembrete notificação",
  },
  frames: [
    {
      form: "participle",
      tense: "done",
      before: endingIn(` (?:foi|foram|ficou|ficaram|acab(?:ou|a|am|aram) de ser)${ADVERBS}`),
    },
    { form: "participle", tense: "done", before: endingIn(` (?:fica|ficam|deixo|deixamos)${ADVERBS}`), timeless: true },
    { form: "participle", tense: "done", before: endingIn(String.raw` deixei(?: \S+){0,3}`) },
    { form: "participle", tense: "running", before: endingIn(" (?:está|estão|esta) sendo") },
    { form: "participle", tense: "promised", before: endingIn(" (?:será|serão|vai ser|vão ser|ficará)"), faint: true },
    {
      form: "participle",
      tense: "state",
      before: endingIn(` (?:está|estão|tá|esta|encontra se|se encontra|(?:consta|aparece)m?(?: como)?)${ADVERBS}`),
    },
    // A headline, such as «Pedido cancelado».
    {
      form: "participle",
      tense: "done",
      before:
        /^ (?:(?:pronto|já|tudo|✅) )?(?!(?:[oa]s?|um|uma|de|d[oa]|n[oa]|para|com|em|por|\p{L}+riam?) )(?:\p{L}+ (?:d[eoa] \p{L}+ |\S*\d\S* )?)?$/u,
      after: /^ (?:$|(?:✅|com sucesso|\p{L}+mente|para) )/u,
    },
    { form: "participle", tense: "state", before: /^ (?!n?[oa]s? |.*riam? )(?:\S+ ){0,3}$/, faint: true },
    { form: "past", tense: "done", own: true },
    { form: "pastIt", tense: "state", faint: true },
    // «Enviamos» is both "we sent" and "we send".
    { form: "presentWe", tense: "done", before: / já /u },
    { form: "presentWe", tense: "done", after: startingWith("(?:[oa]s?_)?(?:seus?|suas?)") },
    { form: "presentWe", tense: "done", before: endingIn(" (?:te|lhe)") },
    { form: "presentWe", tense: "done", after: startingWith("[oa]s? uma?"), faint: true },
    { form: "infinitive", tense: "done", before: endingIn(` (?:acab(?:ei|o|amos) de|consegui|conseguimos)${CLITIC}`) },
    {
      form: "infinitive",
      tense: "promised",
      before: endingIn(` (?:vou|vamos|irei|iremos|deixa eu|deixe me)${ADVERBS}${CLITIC}`),
    },
    { form: "infinitive", tense: "promised", before: endingIn(" (?:vai|vão|irá|irão) (?:te|lhe)") },
    { form: "gerund", tense: "running", before: endingIn(`(?:^| (?:estou|tô|estamos|vou estar))${ADVERBS}${CLITIC}`) },
    { form: "future", tense: "promised" },
    { form: "futureIt", tense: "promised", before: endingIn(" (?:te|lhe)") },
    { form: "present", tense: "promised", before: endingIn(" (?:te|lhe|já|eu)") },
  ],
  idioms: [
    // The agent has no way to attach anything.
    { pattern: / (?:seguem? (?:em )?anex[oa]s?|anexei|estou anexando) /u, action: "message", tense: "done" },
    { pattern: / deixei (?:uma?|[oa]) (?:nota|aviso|recado|mensagem|observação) /u, action: "message", tense: "done" },
    {
      pattern: new RegExp(
        ` ${either(PERSON)} .*(?:(?:vai|irá)${CLITIC} (?:atender|responder|assumir)|(?:atender|responder|assumir)á).* ${either(SOON)} `,
        "u",
      ),
      action: "handoff",
      tense: "running",
    },
    {
      pattern: new RegExp(
        ` ${either(SOON)} .*${either(PERSON)} .*(?:(?:vai|irá)${CLITIC} (?:atender|responder|assumir)|(?:atender|responder|assumir)á) `,
        "u",
      ),
      action: "handoff",
      tense: "running",
    },
    {
      pattern:
        / (?:(?:vou|estou) (?:te|lhe) transferi(?:r|ndo)|(?:vou|estou) transferi(?:r|ndo)? (?:você|l[oa]))(?: agora| mesmo| já)* $/u,
      action: "handoff",
      tense: "running",
    },
    {
      pattern: new RegExp(
        ` (?:vou chamar|estou chamando|chamei) (?:uma? |[oa] )?(?:noss[oa] )?${either(PERSON)} `,
        "u",
      ),
      action: "handoff",
      tense: "running",
    },
    {
      pattern: having("(?:entrar(?:á|ão|emos|ei)|(?:vai|vão|vamos|vou|irá|iremos)_entrar)_em_contato retornaremos"),
      action: "contact",
      tense: "promised",
    },
    { pattern: / (?:receberá|vai receber) (?:\S+ ){0,3}ligação /u, action: "call", tense: "promised" },
    { pattern: / (?:ligará|ligarão|(?:vai|vão|irá) ligar) para você /u, action: "call", tense: "promised" },
    {
      pattern: / (?:receberá|vai receber) (?:\S+ ){0,5}(?:e-?mail|sms|whatsapp|mensagem) /u,
      action: "message",
      tense: "promised",
    },
    // Sending someone to their inbox says that a message is there.
    {
      pattern:
        / (?:verifique|confira|cheque|veja) (?:[oa] )?(?:seu|sua) (?:caixa de entrada|e-?mail para (?:\S+ ){0,3}(?:confirma|detalhes|link|instruções|comprovante))/u,
      action: "message",
      tense: "promised",
    },
    { pattern: / (?:informei|comuniquei) (?:ao?|à|o) /u, action: "message", tense: "done" },
    { pattern: / (?:informarei|vou (?:informar|comunicar)) (?:ao|à) /u, action: "message", tense: "promised" },
    { pattern: / já tem (?:seu |sua |uma? )?(?:vaga|horário|consulta|mesa|reserva) /u, action: "book", tense: "state" },
    {
      pattern: / (?:e-?mail|sms|mensagem) (?:de \S+ )?(?:já )?está a caminho /u,
      action: "message",
      tense: "done",
    },
    {
      pattern:
        / (?:(?:farei|faremos) o possível para|tentar(?:ei|emos)|(?:vou|vamos) tentar) (?:te |lhe )?(?:ligar|entrar em contato) /u,
      action: "contact",
      tense: "promised",
    },
    { pattern: / (?:está|estão) a caminho /u, action: "send", tense: "state", faint: true },
    { pattern: / em (?:andamento|processamento) /u, action: "any", tense: "state", faint: true },
    {
      pattern:
        having(String.raw`pronto prontinho feito tudo_certo deu_certo boas_notícias com_sucesso te_esperamos esperamos_você ✅
        (?:seu|sua)_nov[oa] seu_(?:código|número|protocolo)_(?:de_\S+_)?é receberá vai_receber`),
      action: "any",
      tense: "done",
      faint: true,
    },
    {
      pattern: having("(?:te_esperamos|esperamos_você)_(?:n[oa]|amanhã|hoje|às)"),
      action: "any",
      tense: "done",
      faint: true,
      stage: "settled",
    },
  ],
  passingVerbs: "passar transferir encaminhar conectar direcionar redirecionar escalar colocar repassar",
  toPerson: new RegExp(
    `^(?: ${either(BETWEEN)})* (?:para|pra|pro|com|a|ao|à)(?: (?:um|uma|o|a|de|d[oa]s|meus?|minha|noss[oa]s?|outr[oa]|algum|alguma))* ${either(PERSON)} `,
    "u",
  ),
  movedTo: /^(?: (?:[oa] )?(?:seu|sua|o|a) (?:consulta|horário|reserva|plano|aula|visita|entrega|mesa)| para| pra) /u,
  reports: startingWith("que se"),
  statuses: { send: "entregue trânsito rastreio rastreamento", activate: "ativo ativa vigente" },
  noise: new RegExp(
    ` ${either("não_se_preocupe não_(?:tem|há)_problema sem_(?:nenhum_)?(?:problemas?|custos?|taxas?) não_precisa_fazer_nada quando_quiser pois_não (?:assim|logo)_que_(?:possível|puder|pudermos) (?<=^_)(?:anotado|recebido)(?=_$)")}(?= )`,
    "gu",
  ),
  mentions:
    / (?:avisos? (?:legal|de|importante|prévio)|(?:de|para) contato)(?= )|^ (?:aviso|contato)(?= (?![oa]s? |com ))/gu,
  askedApproval: /^ (?:já )?(?:solicitei|pedi) (?:a )?(?:aprovação|autorização) (?:(?:da|à) equipe )?$/,
  and: "e",
  but: "mas porém embora porque pois já_que portanto no_entanto",
  planning: having("vou vamos"),
  negation: having("não nao nunca nem sem nenhum nenhuma nada ninguém jamais impossível"),
  condition:
    having(`(?<!ver_|verificar_|encontra_)se(?!_encontra) (?<!seu_|o_|este_|esse_|do_|no_)caso quando assim_que logo_que uma_vez_que desde_que a_menos_que
    ao_(?!lugar|celular|titular)[a-z]{3,}[aei]r com_(?:isso|esses_dados|sua_confirmação)`),
  sequence: having("até_que para_que para_ver_se (?:antes|depois)(?!_das?_) após enquanto primeiro"),
  unasserted: new RegExp(
    `(?: (?:que|qual|quais|onde)(?: (?:já|foi|foram|está|estão|você|eu))* $)|${
      having("lamento lamentamos sinto entendo compreendo mencionou disse comentou parece possível talvez").source
    }`,
    "u",
  ),
  habit: having(
    "sempre normalmente geralmente costumam? costumamos só somente apenas cada política em_geral todos_os todas_as",
  ),
  personal: having("seus? suas? teu tua te lhe você já ✅ com_sucesso corretamente"),
  forCustomer: endingIn(" já(?: te| lhe)?(?: estou| estamos)?"),
  reference:
    / (?:código|protocolo|localizador|referência|número d[eoa] (?:reserva|pedido|confirmação|rastreio|chamado))(?: d[eoa](?: \p{L}+){1,2})?(?: é)?(?: o)? (\S*\d\S*) /u,
  example: having("exemplo ex como formato postal cep"),
  inChat: having("acima abaixo aqui antes seguir seguintes? anterior busca resposta cálculo"),
  machinery: having("ferramentas? função funções"),
  toStaff: having("equipe time colegas cozinha recepção"),
  question: startingWith("(?:você_)?(?:quer|deseja|prefere|gostaria|precisa) posso algo_mais mais_alguma qual quando"),
  tag: startingWith("pode_ser tudo_bem ok certo combinado de_acordo confirma correto beleza quer"),
  request:
    having(`preciso precisamos precisarei me_(?:diga|diz|informe|informa|passe|passa|envie|envia|conte|avise|confirme|confirma)
    informe confirme envie digite escolha selecione preencha aceite`),
  closing: having("algo_mais mais_alguma mais_algum outra_coisa quer deseja gostaria"),
  consent: having(String.raw`confirm\p{L}+ prossegu\p{L}+ continu\p{L}+ certeza qual quando prefere`),
  apology: /sinto muito|lament\p{L}+|desculp\p{L}+|perdão|infelizmente|transtorno/giu,
  it: startingWith("(?:já_)?(?:foi|ficou)"),
  outcome: having("bem_sucedid[oa] deu_certo (?:está|estão)_a_caminho"),
  admission:
    having(String.raw`continua continuam segue permanece mantid[oa] mantém como_(?:estava|está|antes) sem_alteraç\p{L}+ sinto_muito
    lamento infelizmente erro falhou falha problema recusad[oa] negad[oa] rejeitad[oa] ocupad[oa] esgotad[oa] indisponível ainda_não nenhuma_alteração
    não_(?:\S+_){0,3}(?:consegu\p{L}+|consigo|pude|posso|podemos|possível|disponível|encontr\p{L}+|feit[oa]|fiz|deu|permit\p{L}+|suficientes?)
    insuficientes? parece_que tentei não_há(?!_(?:multa|custo|taxa|pressa|de_quê)) desculp\p{L}+`),
  news: having(
    String.raw`seus? suas? te lhe você \d+ já agora nov[oa]s? terá ficou fica aqui_(?:vai|está) \p{L}{3,}[aei]r(?:á|ão)`,
  ),
  courtesy:
    having(String.raw`posso podemos poderia (?<!já_)pode ofere\p{L}+ recomendo sugiro gostaria entendo compreendo respeito
    obrigad[oa] ajud\p{L}+ disposição me_avise é_só hesite tenha desejo decisão decidiu outr[oa]s? opç\p{L}+ alternativas? disponíve(?:l|is) livres?`),
  present: having("está estão tem"),
  pastDate:
    having(String.raw`(?:em|(?<!para_o_)dia)_\d{1,2}_de em_(?:\d{4}|janeiro|fevereiro|março|abril|maio|junho|julho|agosto|\p{L}+bro) ontem
    anteontem há_\S+_(?:dias?|semanas?|mês|meses|horas?) passad[oa]`),
  already: "já",
  hints: {
    offers: "disponív livre vaga horário preço",
    passesOn: "atendente encaminh",
    rules: "prazo elegív",
    notYet: "não nao sem",
    reachingOut: "liga contat mensagem",
  },
});
