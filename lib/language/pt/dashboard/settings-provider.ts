import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsProvider: Translation<typeof source.settingsProvider> = {
  title: "Provedor do modelo",
  description: "O modelo de IA que escreve as respostas dos seus agentes: OpenAI ou qualquer serviço compatível.",
  status: {
    none: "Nenhum modelo está conectado, então os agentes funcionam no modo básico: reconhecem palavras-chave e mostram cartões, mas não conversam.",
    operator: "Os agentes usam o modelo deste servidor, {model}. Conecte o seu abaixo para usá-lo no lugar.",
    workspace: "Os agentes usam o seu próprio provedor, com o modelo {model}.",
  },
  lastError: "Último erro do provedor, em {when}",
  clearError: "Quando a conexão voltar a funcionar, clique em Salvar para remover este aviso.",
  service: "Serviço",
  openaiHint: "Você só precisa de uma chave de API.",
  other: "Outro serviço",
  otherHint: "OpenRouter, Groq, Ollama e outros compatíveis.",
  baseUrl: "URL base",
  baseUrlHint: "Está na documentação do serviço e costuma terminar em /v1.",
  apiKey: "Chave de API",
  keyHint: "É guardada criptografada e nunca mais é mostrada.",
  keyKept: "Há uma chave salva. Deixe vazio para mantê-la.",
  keyAgain: "A chave salva não é enviada para outro endereço. Digite a chave de novo.",
  noKey: "Este serviço não precisa de chave",
  getKey: "Obter uma chave na OpenAI",
  model: "Modelo",
  modelHint: "Na dúvida, deixe como está.",
  otherModelHint: "O nome dele, exatamente como o serviço o lista.",
  embedding: "Embedding para a busca",
  embeddingHint:
    "Com um modelo de embedding, como text-embedding-3-small, os documentos também são buscados pelo significado. O texto deles é enviado para este serviço.",
  save: "Salvar",
  saved: "Provedor salvo",
  test: "Testar conexão",
  testServer: "Testar o modelo do servidor",
  disconnect: "Desconectar",
  disconnectHint: "Sua chave é excluída. Os agentes usarão o modelo do servidor, se houver um, ou o modo básico.",
  works: "Funciona. O modelo respondeu em {ms} ms.",
  failed: "A conexão falhou",
  streams: [
    "As respostas chegam de uma vez, não palavra por palavra.",
    "As respostas aparecem à medida que são escritas.",
  ],
  callsTools: [
    "Não usou uma ferramenta quando foi pedido. Ferramentas e cartões precisam de um modelo que use.",
    "Sabe usar ferramentas.",
  ],
  jsonSchema: ["Não garante respostas estruturadas. O Cauce funciona sem elas.", "Dá respostas estruturadas."],
};
