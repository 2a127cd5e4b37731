import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsSecrets: Translation<typeof source.settingsSecrets> = {
  title: "Segredos",
  description:
    "Senhas e tokens de que as ferramentas precisam. São guardados criptografados, só vão para os endereços que você indicar e nunca mais são mostrados.",
  add: "Adicionar segredo",
  change: "Alterar {name}",
  changeHint: "Para alterar os endereços, digite também o valor de novo.",
  save: "Salvar segredo",
  name: "Nome",
  nameHint: "Letras, dígitos e sublinhados.",
  value: "Valor",
  origins: "Pode ser enviado para",
  originsHint: "Um endereço por linha. Uma ferramenta que chame qualquer outro não pode usar este segredo.",
  example: "https://api.example.com",
  actions: "Ações",
  delete: "Excluir",
  usedBy: "Usado por",
  live: "{agent} (publicado)",
  draft: "{agent} (rascunho)",
  inUse: "Ferramentas destes agentes o usam e vão parar de funcionar na hora: {agents}. Não é possível desfazer.",
  unused: "Nenhum agente o usa. Não é possível desfazer.",
  empty: "Ainda não há segredos",
  emptyHint:
    "Por exemplo, salve o token do seu sistema de reservas como TOKEN_RESERVAS e escreva '{{secrets.TOKEN_RESERVAS}}' no cabeçalho de uma ferramenta.",
};
