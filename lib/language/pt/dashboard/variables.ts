import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const variables: Translation<typeof source.variables> = {
  title: "Variáveis",
  description:
    "Escreva um valor uma vez e use-o em qualquer texto do agente. Sua página também pode enviar o próprio valor.",
  add: "Adicionar variável",
  emptyTitle: "Ainda não há variáveis",
  empty:
    "Por exemplo, crie uma chamada telefone, dê a ela o seu número e escreva “Ligue para '{{telefone}}'” em qualquer instrução.",
  row: "Variável {place}",
  name: "Nome",
  nameExample: "telefone",
  value: "Valor padrão",
  remove: "Remover {name}",
  removed: "Variável removida.",
  builtIn: "Sempre disponíveis",
  builtInDescription: "Insira-as com o botão '{ }' de qualquer campo de texto.",
  variable: "Variável",
  holds: "O que contém",
  meanings: {
    now: "A data e a hora, no fuso horário do agente.",
    "team.open": "Se a sua equipe está no horário de atendimento.",
    "user.id": "Quem é o cliente, quando o seu site o identificou (veja Widget).",
    "user.name": "O nome dele. Qualquer outro dado que o seu site assine funciona do mesmo jeito, como user.email.",
    "results.…": "A última resposta de uma ferramenta. O identificador dela vai depois do ponto.",
  },
  trust: "Em quais valores se pode confiar",
  trustDescription:
    "O parâmetro de uma ferramenta só pode ser fixado em um valor confiável. É assim que “meus pedidos” sempre significa os do cliente que está perguntando.",
  trusted: "Confiável",
  trustedBody: "Os valores padrão, as variáveis acima e uma opção escolhida no resultado de uma ferramenta.",
  untrusted: "Não confiável",
  untrustedBody: "O que o cliente digita e o que a sua página envia, porque qualquer visitante pode alterá-los.",
};
