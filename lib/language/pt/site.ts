import type { SiteWords } from "@/lib/language/pack";

export const site: SiteWords = {
  labels: {
    product: "Produto",
    name: "Nome",
    price: "Preço",
    currency: "Moeda",
    description: "Descrição",
    options: "Opções",
    availability: "Disponibilidade",
    from: "a partir de",
    to: "a",
    per: "por",
    contact: "Contato e horário",
    notices: "Avisos e condições",
    address: "Endereço",
    phone: "Telefone",
    email: "E-mail",
    hours: "Horário",
  },
  availability: {
    instock: "Em estoque",
    outofstock: "Esgotado",
    soldout: "Esgotado",
    preorder: "Em pré-venda",
    backorder: "Aguardando reposição",
    madetoorder: "Sob encomenda",
    limitedavailability: "Últimas unidades",
    instoreonly: "Somente na loja",
    onlineonly: "Somente online",
    discontinued: "Fora de linha",
    reserved: "Reservado",
  },

  controls: String.raw`(?:pular|ir|saltar)_para_o_conteudo.* voltar(?:_ao_topo)? fechar pesquisar carregando
    adicionar(?:_(?:ao|a|aos)_(?:carrinho|sacola|cesto|lista.*|favoritos))? espiar (?:compre|comprar|agende|reserve|ligue|peca|comece)_(?:agora|ja|aqui)
    (?:leia|ler|ver|veja|saiba|mostrar|carregar)_(?:mais|menos|tudo)(?:_\w+){0,2} ver_(?:detalhes|produto|carrinho|opcoes)
    entrar (?:minha|criar)_conta cadastre-se inscreva-se assinar continuar_comprando (?:seu_|meu_)?(?:carrinho|sacola)(?:_esta_vazi[oa])?
    (?:diminuir|aumentar)_a_quantidade.* lista_de_desejos compartilh(?:ar|e)(?:_n[oa]_\w+)? siga-nos(?:_.{0,25})? proximo fale_conosco publicidade
    politica_de_privacidade termos_(?:de_uso|e_condicoes)`,
  invitations: String.raw`(?:descubra|conheca|confira|veja|saiba|leia|baixe|solicite|acesse|voltar)\b`,
  asides: `(?:produtos|artigos|posts|imoveis)_(?:relacionados|similares|semelhantes|recomendados) voce_(?:tambem_)?(?:pode|vai)_(?:tambem_)?(?:gostar|se_interessar)
    quem_(?:viu|comprou) veja_tambem compre_junto vistos_recentemente nesta_pagina$ deixe_uma?_(?:comentario|resposta)`,
  cookies: "(?:aceitar|rejeitar)_(?:todos_)?(?:os_)?cookies",
  newsletter: "receba_(?:nossas_)?(?:novidades|ofertas)",
  rights: "direitos_reservados ^desenvolvido_por",
  terms: String.raw`(?:frete|portes|trocas?)_(?:\w+_){0,3}(?:gratis|gratuit[oa]s?) sem_juros estaremos_fechados \d+_?%_de_desconto`,
  notFound: String.raw`(?:(?:erro_)?404\W+)?(?:pagina|produto)_nao_encontrad[oa]`,
  needsScripts: String.raw`(?:ativ|habilit|requer|precis)\w*_(?:d?o_|de_)?javascript ^carregando`,

  formerPrice: "era (?:o_)?preco_(?:anterior|antigo|original)(?:_era)?",
  priceLabels: "(?:o_)?preco(?:_(?:normal|atual|promocional|unitario))?(?:_e)? a_partir_de agora apenas promocao novo",
  priceBounds: "a_partir_de",
  stock: "(?:em|sem|fora_de)_estoque esgotad[oa] (?:in)?disponivel pre-venda",

  days: [
    "seg(?:undas?)?(?:[-_]feiras?)?",
    "ter(?:cas?)?(?:[-_]feiras?)?",
    "qua(?:rtas?)?(?:[-_]feiras?)?",
    "qui(?:ntas?)?(?:[-_]feiras?)?",
    "sex(?:tas?)?(?:[-_]feiras?)?",
    "sab(?:ados?)?",
    "dom(?:ingos?)?",
  ],
  workdays: "dias_uteis",
  weekends: "(?:fim|fins|finais)_de_semana",
  everyDay: "todos_os_dias diariamente",
  until: "as? ao ate(?:_as?|_o)?",
  closed: "fechad[oa]s? encerrad[oa] exceto",
  allDay: "24_?(?:horas|h)",
  noon: "meio-dia",
  midnight: "meia-noite",
  quantities: "pessoas reais",
  hourMarks: "horas h",
  morning: "da_manha",
  afternoon: "da_(?:tarde|noite)",
  streets: String.raw`(?:rua|alameda|travessa|praca|rodovia|estrada|largo)\b.{0,50}?(?:\d|s/n) cep:?_?\d{5}`,
  addressLabels: "endereco morada localizacao onde_estamos",
  phoneLabels: "telefones? fone ligue telemovel",

  home: "pagina_inicial bem-vind[oa]s?",
  questions: "perguntas_frequentes duvidas",
  kinds: {
    clinic: "odontologic[oa] tratamentos? agende_sua_consulta convenios",
    shop: "loja carrinho sacola frete trocas em_estoque",
    restaurant: "cardapio pratos sobremesas pizzaria churrascaria lanchonete",
    estate_agency: "imobiliaria imoveis imovel aluguel alugar a_venda apartamentos quartos creci",
  },
};
