import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/dashboard";

export const settingsMcp: Translation<typeof source.settingsMcp> = {
  title: "Conectar um assistente",
  description:
    "Por MCP, um assistente de IA que você já usa pode configurar os agentes deste espaço de trabalho, testá-los e ler o registro deles. As alterações vão para o rascunho.",
  client: "1. Escolha o seu assistente",
  other: "Outro",
  key: "2. Dê uma chave a ele",
  keyHint: "Uma chave existente também serve. Você pode revogar qualquer uma em Chaves de API.",
  createKey: "Criar chave",
  keyReady: "A chave está no texto abaixo. Copie agora: ela não será mostrada de novo.",
  yourKey: "SUA_CHAVE",
  run: "3. Execute isto em um terminal",
  addTo: "3. Adicione isto a {file}",
  needsNode: "Ele se conecta pela ponte mcp-remote, que exige o Node.js instalado.",
  thenAsk: "Reinicie o assistente e peça: “Liste meus agentes do Cauce”.",
  address: "3. Adicione este servidor (streamable HTTP)",
  header: "4. Faça-o enviar este cabeçalho",
  noOAuth: "Assistentes que só fazem login com OAuth não conseguem se conectar.",
  caution:
    "Com a chave, o assistente age como administrador: pode ler o que os clientes escreveram e publicar. Mantenha-o pedindo a sua aprovação antes de usar uma ferramenta que altere algo.",
};
