import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const workspaces: Translation<typeof source.workspaces> = {
  access: {
    operatorKey: "Isto exige a chave do operador, definida em CAUCE_OPERATOR_KEY.",
    operatorOnly: "Só o operador do servidor pode fazer isto.",
    adminOnly: "Só um proprietário ou um administrador pode fazer isto.",
    ownerOnly: "Só um proprietário que fez login pode fazer isto.",
  },
  apiKeys: {
    invalid: "A chave de API não é válida. Ela pode ter sido revogada.",
    cannotCreateKeys: "Uma chave de API não pode criar chaves. Entre no painel para criar uma.",
    firstName: "Primeira chave",
  },
  theApiKey: "a chave de API",
  auth: {
    wrongCredentials: "O e-mail ou a senha não estão corretos.",
    wrongPassword: "Essa não é a sua senha atual.",
    linkExpired: "Este link expirou ou já foi usado. Peça um novo.",
    sendsNoEmail: "Este servidor não envia e-mails. Peça ao operador um link para redefinir sua senha.",
    otherOrigin:
      "Esta solicitação deve vir das páginas do próprio Cauce. Atrás de um proxy, defina CAUCE_URL com o endereço público.",
    signIn: "Faça login ou envie uma chave de API como token bearer.",
  },
  theAccount: "uma conta com esse e-mail",
  connections: {
    needsMember: "Um membro precisa fazer login no servidor, e esta chave não tem dono. Conecte-o pelo painel.",
    expired: "Este login expirou, já foi concluído ou foi iniciado por outra pessoa. Comece de novo pelo Cauce.",
    otherServer: "A resposta veio de um servidor diferente do consultado, então não foi usada.",
    notGranted: "O acesso não foi concedido ({error}), então nada mudou. Para tentar de novo, comece pelo Cauce.",
    lapsed: "a conexão {name} expirou. Um administrador deve conectá-la de novo em Configurações, Segredos.",
    tryAgain: "Tente de novo.",
    notRenewed: "não foi possível renovar a conexão {name} agora. {advice}",
  },
  members: {
    noWorkspace: "Você não pertence mais a nenhum espaço de trabalho. Peça um convite a um administrador.",
    removed: "Você não pertence mais a este espaço de trabalho. Recarregue a página.",
    lastOwner: "Um espaço de trabalho precisa de um proprietário. Torne outra pessoa proprietária primeiro.",
    operatorNeedsOne:
      "O operador do servidor precisa pertencer a um espaço de trabalho para entrar, e este é o único dele.",
    ownersOnly: "Só um proprietário pode adicionar, alterar ou remover um proprietário.",
    keyAddsTeammates:
      "Esta chave de API só pode adicionar atendentes. Entre no painel para tornar alguém administrador.",
  },
  theWorkspace: "o espaço de trabalho",
  invitations: {
    hasAccount: "{email} já tem uma conta. Entre com ela e abra este link de novo.",
    expired: "Este convite expirou, foi retirado ou já foi usado. Peça um novo.",
    alreadyMember: "{email} já é membro.",
  },
  theInvitation: "o convite",
  theMember: "o membro",
  secrets: {
    name: "Use até 64 letras, dígitos ou sublinhados, começando com uma letra, como CRM_TOKEN.",
    noAddress: "Digite pelo menos um endereço.",
    nameTaken: "Já existe um segredo chamado {name}. Escolha outro nome ou altere o existente.",
  },
  theSecret: "o segredo",
  setup: {
    done: "O primeiro proprietário já existe. Faça login.",
    emailTaken: "Esse endereço já tem uma conta. Use outro.",
    badLink: "Este link não é válido. Abra o link completo que o servidor mostrou ao iniciar.",
  },
};
