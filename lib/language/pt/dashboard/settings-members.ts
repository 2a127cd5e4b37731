import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsMembers: Translation<typeof source.settingsMembers> = {
  workspace: {
    title: "Espaço de trabalho",
    rename: "Renomear",
    name: "Nome do espaço de trabalho",
    save: "Salvar",
  },
  title: "Membros",
  description: "Todos que podem entrar neste espaço de trabalho. Só se entra por convite.",
  person: "Pessoa",
  you: "Você",
  email: "E-mail",
  role: "Função",
  roleOf: "Função de {name}",
  roleChanged: "Função alterada",
  abilities: {
    teammate: "Responde aos clientes. Não pode configurar nada.",
    admin: "Também configura agentes e o espaço de trabalho, e convida pessoas.",
    owner: "Também adiciona, altera e remove proprietários.",
  },
  stepDown: "Alterar a sua própria função",
  stepDownHint: "Você perde permissões na hora, e só outra pessoa pode devolvê-las.",
  remove: "Remover",
  removeHint:
    "A pessoa perde o acesso na hora, e os convites que enviou são retirados. As chaves de API dela param de funcionar, então substitua antes as que algum programa usa.",
  invite: "Convidar alguém",
  send: "Criar convite",
  link: "Link do convite",
  linkHint: "Funciona uma vez, por 7 dias. Quem o abrir pode entrar, então compartilhe só com essa pessoa.",
  delivery: {
    sent: "Enviamos o link para {email}.",
    failed: "Não foi possível enviar o e-mail. Copie o link e envie você mesmo para {email}.",
    off: "Copie o link e envie para {email}.",
  },
  pending: "Convites pendentes",
  expires: "Expira",
  actions: "Ações",
  showLink: "Mostrar o link de {email}",
  withdraw: "Retirar",
  withdrawHint: "O link vai parar de funcionar. Você pode convidar a pessoa de novo.",
};
