import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const agents: Translation<typeof source.agents> = {
  brokenRoutes: "Rotas que deixariam de funcionar",
  title: "Agentes",
  description: "Cada agente conversa com os clientes de um site, seguindo as próprias instruções.",
  new: "Novo agente",
  untitled: "Sem nome",
  emptyTitle: "Crie seu primeiro agente",
  empty:
    "Por exemplo, um que responda a perguntas frequentes, anote os dados de um cliente ou consulte um pedido. Ninguém o vê até você publicar.",
  edited: "Editado em {when}",
  actions: "Ações de {name}",
  state: {
    draft: "Não publicado",
    live: "Publicado v{version}",
    changed: "v{version} · alterações não publicadas",
  },
  create: {
    description: "Você pode mudar tudo isso depois.",
    name: "Nome",
    language: "Idioma que ele fala",
    template: "Ponto de partida",
    submit: "Criar agente",
  },
  delete: {
    action: "Excluir agente",
    title: "Excluir “{name}”?",
    body: "Tudo vai junto: instruções, ferramentas, versões publicadas, solicitações e todas as conversas. O chat dele para de funcionar no seu site. Não é possível desfazer.",
    confirm: "Excluir tudo",
    done: "“{name}” foi excluído.",
  },
};
