import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const sources: Translation<typeof source.sources> = {
  theSource: "O site",
  address: "Digite o endereço do site, por exemplo minhaloja.com.br.",
  tooMany: "Um agente pode aprender com no máximo {max} sites. Remova um antes.",
  tooManyPages: "Os sites de um agente podem somar no máximo {max, number} páginas. Reduza o máximo de algum deles.",
  movedAway: "O endereço agora leva a outro site, {host}. Se ele for seu, adicione-o e remova este.",
  standIn:
    "O site mostra a mesma página em todos os endereços, como quando está em manutenção. Se ele agora só tem mesmo essa página, remova-o e adicione de novo.",
  interrupted: "O servidor foi interrompido enquanto lia o site. Tente de novo.",
  cutShort: "O site parou de responder no meio. O que pôde ser lido foi atualizado, e nada foi removido.",
  doubted:
    "{count, plural, =1 {Parece que falta 1 página} other {Parece que faltam # páginas}}, mas o site pode estar com falhas e nada foi removido. Se a próxima atualização confirmar, o que falta será removido.",
  full: "O site tem mais páginas que o máximo de {max, number}, então algumas ficaram de fora.",
  notLive:
    "A versão publicada não tem este site. Publique-o uma vez, e as próximas mudanças serão publicadas sozinhas.",
  note: "Mudanças do site, publicadas automaticamente.",
  reasons: {
    gone: "A página não existe.",
    forbidden: "O site negou o acesso. Talvez peça login ou bloqueie robôs.",
    robots: "O site pede aos robôs que não leiam isto, no arquivo robots.txt.",
    noindex: "A página pede para não aparecer nos buscadores.",
    busy: "O site pediu para voltarmos mais tarde.",
    status: "O site respondeu com o erro {status}.",
    empty: "A página não tem texto.",
    tooLarge: "É grande demais para ser lida.",
    notAPage: "Não é uma página nem um PDF.",
    elsewhere: "Leva a outro site, {host}.",
  },
  email: {
    changes: "Páginas alteradas: {changed}. Novas: {added}. Removidas: {removed}.",
    failed: {
      subject: "Não foi possível ler {site}",
      advice: "O agente mantém o que sabia e tentará de novo todos os dias. Veja os detalhes:",
    },
    waiting: {
      subject: "Há mudanças de {site} esperando por você",
      advice: "Seus clientes recebem o texto anterior, inclusive os preços, até você publicar. Revise as mudanças:",
    },
  },
};
