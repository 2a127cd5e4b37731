import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const editor: Translation<typeof source.editor> = {
  back: "Todos os agentes",
  tabs: "Configuração do agente",
  untitled: "Sem nome",
  status: {
    saving: "Salvando…",
    saved: "Salvo",
    failed: "Não salvo",
  },
  outage:
    "Suas alterações ainda não foram salvas. Mantenha esta página aberta: elas serão enviadas assim que possível.",
  retry: "Tentar de novo",
  discard: "Descartar a alteração",
  discarded: "Sua alteração foi descartada.",
  refused: "Não salvo: {name}",
  conflict: {
    title: "Outra pessoa também alterou “{name}”",
    body: "Sua versão continua aqui, sem salvar. Escolha qual manter.",
    compare: "Comparar",
    theirs: "Versão da outra pessoa",
    mine: "Sua versão",
    useTheirs: "Usar a da outra pessoa",
    keepMine: "Manter a minha",
    deleted: "Excluído",
    empty: "Vazio",
    yes: "Sim",
    no: "Não",
  },
  basic: {
    title: "Modo básico.",
    body: "Sem um modelo conectado, o agente se guia por palavras-chave e não escreve as próprias respostas.",
    action: "Conectar um modelo",
  },
  providerError: {
    title: "O provedor do modelo falhou ({when})",
    action: "Verificar o provedor",
    hide: "Ocultar este aviso",
  },
  tabNames: {
    general: "Geral",
    instructions: "Instruções",
    procedures: "Procedimentos",
    knowledge: "Conhecimento",
    tools: "Ferramentas",
    variables: "Variáveis",
    limits: "Transferência e limites",
    widget: "Widget",
    channels: "Canais",
    tests: "Testes",
    versions: "Versões",
    log: "Registro",
    results: "Resultados",
    overview: "Resumo",
    workflow: "Fluxo",
  },
};
