import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsOperator: Translation<typeof source.settingsOperator> = {
  title: "Espaços de trabalho",
  description:
    "Todos os espaços de trabalho deste servidor. Só você, o operador, vê esta página. Reduzir um plano não exclui nada.",
  workspace: "Espaço de trabalho",
  noOwner: "Ainda sem proprietário",
  plan: "Plano",
  planOf: "Plano de {name}",
  planChanged: "Plano alterado",
  create: "Criar espaço de trabalho",
  name: "Nome",
  ownerEmail: "E-mail do proprietário",
  ownerHint: "Você receberá um link que torna essa pessoa a proprietária.",
  actions: "Ações",
  inviteOwner: "Convidar um proprietário para {name}",
  invite: "Criar convite",
  passwords: "Senhas esquecidas",
  passwordsHint: "Crie um link para alguém escolher uma nova senha. Confirme antes quem está pedindo.",
  email: "E-mail da pessoa",
  makeLink: "Criar link",
  linkFor: "Link para {email}",
  linkHint: "Funciona uma vez, por uma hora.",
};
