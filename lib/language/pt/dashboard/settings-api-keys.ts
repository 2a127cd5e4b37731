import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsApiKeys: Translation<typeof source.settingsApiKeys> = {
  title: "Chaves de API",
  description:
    "Uma chave permite que outro programa trabalhe neste espaço de trabalho. Ela pertence a quem a cria, nunca pode fazer mais do que essa pessoa e para de funcionar quando ela sai.",
  create: "Criar chave",
  name: "Nome",
  nameHint: "Use o nome do programa que vai usá-la.",
  example: "Loja virtual",
  key: "Chave",
  role: "Função",
  abilities: {
    admin: "Configura agentes e o espaço de trabalho, e lê e responde conversas.",
    teammate: "Só lê e responde conversas.",
  },
  owner: "Pertence a",
  operator: "O operador do servidor",
  created: "Criada",
  lastUsed: "Último uso",
  never: "Nunca",
  once: "Copie a chave agora. Ela não será mostrada de novo.",
  revoke: "Revogar",
  consequence: "Os programas que usam esta chave param de funcionar na hora. Não é possível desfazer.",
  empty: "Ainda não há chaves",
  emptyHint:
    "Você só precisa de uma para conectar outro sistema, como uma loja que mantém um agente atualizado. O widget não precisa.",
};
