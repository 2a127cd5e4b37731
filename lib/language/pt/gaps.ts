import type { GapWords } from "@/lib/language/pack";

export const gaps: GapWords = {
  doesNotKnow: String.raw`nao_sei nao_saberia desconheco nao_tenho_certeza
    nao_(?:tenho|temos|possuo|disponho_de|encontrei|achei|consegui_encontrar|ha)_(?:\w+_){0,3}(?:informac(?:ao|oes)|resposta|detalhes?)
    nao_(?:tenho|possuo|encontrei)_(?:esse_dado|esses_dados|dados_(?:sobre|de)|nada_sobre) nao_(?:consigo|posso)_responder
    (?:documentos?|documentacao)_(?:\w+_){0,3}nao_(?:diz|menciona|especifica|informa)\w*`,
  smallTalk: `noite tudo bem otimo legal show ajuda ajudar ajudou duvida duvidas perguntar tenho alguem ai aqui
    falar pessoa humano atendente atendimento equipe verdade teste testando robo chamo sou ate logo mais entendi agora so vc vcs`,
};
