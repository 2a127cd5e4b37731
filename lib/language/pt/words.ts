import { stemmer } from "@orama/stemmers/portuguese";
import type { Words } from "@/lib/language/pack";

/** Snowball needs the tilde to see that «cartões» is the plural of «cartão». */
export const stem = (word: string) => stemmer(word.replace(/oes$/, "ao"));

export const words: Words = {
  common: `a à agendar agora ainda ajuda ajudar algo alguém alguem amanha ao aos aqui as às assim até atendente bem boa bom cadê cancelar certo com como
    conta custa custam da das de depois desconto deu dia dias do dois dos é e ela ele em endereço era essa esse esta está este estou eu falar favor
    fazer feito fica fiz foi foram frete gostaria grátis há hoje hora isso já ja logo mais marcar mas me mesmo meu meus minha muito na nada nao nas nem nenhum no nos nós
    nosso nossa nova novo o obrigada obrigado oi olá ola onde ontem os ou para pedido pela pelo pessoa pode podem podemos por porque posso pra preciso qual
    quando quanto que quem quer queria quero reais sai saem se sem ser será seu seus sido sim só sobre sou sua suas também te tem temos tenho todo tudo
    um uma vai vamos vc voce vou`,
  spelling: /[ãõçêô]|[aeiou][nl]h[aeio]|...(?:ei|ou)$|cao$/,
  falseFriends: [
    [/(?<![\p{L}\d])(n)o(?= [\p{L}\d])/giu, "$1a"],
    [/(?<![\p{L}\d])(d)os(?= \p{L})/giu, "$1as"],
  ],
  // «Dos» and «pelo» are left out: in Spanish they are "two" and "hair".
  filler: `a ao aos as com como da das de do ela ele em essa esse esta estao este eu foi ha isso isto ja lhe me meu meus minha
    minhas muito na nao nas no nos o onde os ou para pela por pra qual quais quando que quem sao se sem ser seu seus sobre sua suas
    te tem um uma umas uns voce voces quero queria preciso gostaria posso pode podem poderia favor oi ola cliente usuario quer pede
    pergunta deseja`,
  articles: "um uma de do da em na",
  openers:
    "o a os as ao com por para pra pela meu minha eu e sim pode ser melhor quero queria prefiro escolho fico vou gostaria pagar usar que",
  closers: "por favor muito obrigado obrigada valeu mesmo",
  kinds: "cartao pedido conta plano opcao numero",
  opposites: "nao sem",
  thanks: "obrigado obrigada valeu",
  asking: "dos saber dizer fazem fazer oferecem vendem fica sai bom boa dia tarde obrigado obrigada",

  yes: "sim+ aham uhum blz exato isso_mesmo isso$ claro certo correto com_certeza pode_ser beleza de_acordo",
  no: "nao nunca de_jeito_nenhum",
  unsure: "sei tenho_certeza entendi entendo lembro me_lembro tem_problema faco_ideia",
  not: "nao",
  negation: "nao nem nunca sem menos exceto salvo em_vez_d[eoa] ao_inves_d[eoa]",
  courtesy: "por_favor (?:muito_)?obrigad[oa] valeu",
  option: "opcao numero",
  ordinals: ["primeir[oa]", "segund[oa]", "terceir[oa]", "quart[oa]", "quint[oa]"],
  changesNumber: "mil milhao milhoes duzias? mei[oa] e_pouco centavos? mais_de",
  agrees:
    "(?:eu_)?(?:confirmo|aceito|concordo)(?:_os_termos)? que_sim quero (?:pode_)?confirmar pode(?:_fazer|_seguir|_mandar)? (?:es)?ta_(?:bom|certo) perfeito fechado",
  both: "amb[oa]s os_(?:dois|2) as_(?:duas|2)",
  all: "tod[oa]s tudo [oa]s_(?:tres|quatro)",
  things: "pedidos itens produtos opcoes coisas",
  last: "ultim[oa]",
  and: "e",
  joins: "depois porem",
  condition: "porem ^sim_mas se_for desde_que",
  also: "tambem alem_disso e_depois",
  asks: `quant[oa]s? qual quais onde_(?:fica|esta|posso|encontro) que_horas por_que (?:pra|para)_que como_(?:posso|faco|funciona)
    quando_(?:abre|fecha|chega|posso) voces_(?:tem|aceitam|fazem|abrem) posso`,
  howMuch: "quanto_(?:custam?|e|fica|sai|cobram) precos?",
  objects: `(?:por|pra|para)_que_(?:voces?_)?(?:precis|quer|ped)\\w* ^(?:por|pra)_que$ (?:muito|que|ta|esta)_car[oa] car[oa]_demais
    prefiro_nao nao_(?:quero|vou)_(?:dar|dizer|passar|informar)`,
  corrects: "melhor desculp[ae] espera perai na_verdade quis_dizer alias",
  wrong: "errei me_enganei errad[oa] corrig\\w+ (?:mudar?|trocar?)_(?:o|a|meu|minha)",
  other: "outr[oa]",
  hedges:
    "nao_(?:sei|tenho|lembro|entendi|acho) um_(?:momento|segundo|minuto) ^ajuda$ ^(?:o_que|como|quando|onde|quem) deixa_eu",
  chatter: "tchau nada nenhuma? voltar k{3,} (?:rs){1,3}",
  farewell: "obrigad[oa] valeu tchau ate_(?:logo|mais|amanha) (?:e|era)_so_isso",
  warmth: "muito perfeito otimo legal excelente bem gentil entendi",
  anythingElse: "algo_mais mais_(?:alguma|algo) outra_(?:coisa|duvida|pergunta)",
  mayCancel: "cancel\\w+ esquece desist\\w+ nao_quero deixa_pra_la",
  code: "codigo referencia numero protocolo",
  name: "nome chama",
  address: "endereco rua",
  story: "motivo razao problema aconteceu descrev\\w+ conte explique comentarios? mensagem detalhes? observac\\w+",
  hour: "hora horario",
  people: "pessoas convidados",
  atTime: String.raw`(?:[àa]s_)?\d\d?h(?:\d\d)? [àa]s_\d\d?(?::\d\d)?(?:_horas)?(?:_e_meia)?(?:_da_(?:manh[ãa]|tarde|noite))?`,
  party: "#_(?:pessoas?|adultos) (?:mesa|reservar?)_pra_#",
  states: String.raw`sou tenho temos estou (?:(?:meu|minha)_\w+|uma?(?:_de_nos)?|alguem)_(?:e|tem|esta) com_uma?`,
  followsUp: `(?:foi|ta|ficou|ja)_(?:confirmad|reservad|agendad)[oa] receberam_(?:[oa]_)?(?:meu|minha) alguma_novidade
    quando_(?:voces_)?(?:vao_)?(?:me_)?(?:confirmam|confirmar|ligam|ligar|respondem)`,
  wishes: "quero queria preciso gostaria pode_me poderia",
  givesName: "me_chamo nome_e em_nome_de sou(?:_[oa])?",
  is: "e era",
  leadsIn: "moro_(?:n[ao]|em)",
  cancels: "cancelar? cancele sair parar? pare esquece desisto deixa_pra_la melhor_nao nao_quero_mais",
  beforeCancel: "nao melhor quero pode",
  refusal: "n[aã]o_(?:quero|desejo|preciso|cancele|mude|troque|altere|marque|cobre|envie)",
  hello: "ola oi bom_dia boa_(?:tarde|noite)",
  greeting: "olá oi bom_dia boa_(?:tarde|noite) obrigad[oa] claro desculpe sinto_muito",
  timeOfDay: "bom_dia boa_(?:tarde|noite)",
  askingPrice: "quant[oa]s? custam? custo precos? cobram",
  shorthand: [
    [/\bvcs?\b/gi, "voces"],
    [/\bqn?to\b/gi, "quanto"],
    [/\b(?:pfv|pfvr)\b/gi, "por favor"],
  ],
  privacyTitle: "(?:politica|aviso)_de_privacidade ^privacidade$ protecao_de_dados",
  privacy: "privacidade lgpd dados minhas_informacoes",
  mayI: "posso",
  everyday: [
    {
      asks: "(?:(?:ate_)?que_horas_)?(?:voces_)?(?:abrem?|fecham?|abertos?|horario_de_(?:funcionamento|atendimento))(?:_(?:no_|aos_)?(?:hoje|agora|amanha|sabados?|domingos?))?",
      says: "horario abrimos aberto",
    },
    { asks: "onde_(?:voces_)?(?:ficam?|estao)(?:_a_loja)?$ endereco localizacao", says: "endereco rua avenida" },
    { asks: "(?:numero_de_)?telefone", says: "telefone contato_horario" },
    { asks: "(?:voces_)?(?:enviam|entregam) entregas? frete", says: "entrega envio frete" },
    {
      asks: "(?:formas?|meios?)_de_pagamento(?:_(?:voces_)?aceitam)? como_(?:posso_)?pag(?:o|ar)",
      says: "formas_de_pagamento meios_de_pagamento aceitamos_cartao",
    },
  ],
  askingForPerson: [
    "falar com uma pessoa",
    "falar com alguém",
    "falar com um atendente",
    "falar com um humano",
    "atendimento humano",
    "pessoa de verdade",
    "atendente",
  ],
};
