import type { GapWords } from "@/lib/language/pack";

export const gaps: GapWords = {
  doesNotKnow: String.raw`nao_sei nao_saberia desconheco nao_tenho_certeza
    nao_(?:tenho|temos|possuo|disponho_de|encontrei|achei|consegui_encontrar|ha)_(?:\w+_){0,3}(?:informac(?:ao|oes)|resposta|detalhes?)
    nao_(?:tenho|possuo|encontrei)_(?:esse_dado|esses_dados|dados_(?:sobre|de)|nada_sobre) nao_(?:consigo|posso)_responder
    (?:documentos?|documentacao)_(?:\w+_){0,3}nao_(?:diz|menciona|especifica|informa)\w*`,
  smallTalk: `noite tudo bem otimo legal show ajuda ajudar ajudou duvida duvidas perguntar tenho alguem ai aqui
    falar pessoa humano atendente atendimento equipe verdade teste testando robo chamo sou ate logo mais entendi agora so vc vcs`,
  vague:
    "aceitam aceita atendem trabalham disponivel possivel pagamento compra levar perto opcao opcoes servico loja tambem",

  hello: "oi ola bom_dia boa_(?:tarde|noite) prezad[oa] obrigad[oa]",
  title: "senhora? seu",
  names: "me_chamo meu_nome_e",
  mayName: "sou(?:_[oa])? aqui_e(?:_[oa])? em_nome_de (?:meu|minha|seu|sua)_(?:filh[oa]|esposa|marido|mae|pai)",
  pleasantry: String.raw`oi ola bom_dia boa_(?:tarde|noite) prezad[oa] tudo_(?:bem|bom).* (?:muito_)?obrigad[oa].* desculp\w+(?:_(?:a|pela|pelo).*)?
    (?:so_)?um_(?:momento|minuto|instante).* (?:vou|estou|deixa_eu)_(?:verific|consult|confer|ver)\w*.* ja_(?:te_)?(?:retorno|respondo|verifico).*
    qualquer_(?:coisa|duvida).* (?:fico|estou|estamos)_a_disposicao.* espero_ter.* tenha_uma?_.* (?:posso_ajudar_(?:em|com)_)?(?:algo_mais|mais_alguma_coisa)
    como_posso_ajudar.* imagina perfeito`,
  signOff: "(?:um_)?abracos? atenciosamente att ate_(?:logo|mais) tchau",
  yours: "seu seus sua suas voce lhe",
  reference: "protocolo conta apolice cpf cnpj rg cep (?:cartao|com)_final",
  costs: "custam? (?:preco|valor)(?:_e)?(?:_de)?",
  numberSign: "e",
  streetBefore: "rua alameda travessa praca estrada rodovia",
  streetAfter: "",
  streetMaybe: "praca estrada",
  flat: "apto ap apartamento bloco casa",
  contact: "telefone ligue endereco contato",
};
