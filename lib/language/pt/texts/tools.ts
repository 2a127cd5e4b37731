import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const tools: Translation<typeof source.tools> = {
  address: {
    emptyPart: "{placeholder} faz parte do endereço e não pode ficar vazio.",
    dots: "uma parte do endereço não pode ser “.” nem “..”.",
    malformed: "o endereço deve começar com http:// ou https:// e um nome de site sem variáveis.",
  },
  secretsUnreadable: "não foi possível ler os segredos.",
  notRun: "A ferramenta não foi executada: {why}",
  secretOrigin: "o segredo {name} não pode ser enviado para {origin}. Cadastre-o de novo com esse endereço.",
  mcp: {
    refused:
      "O servidor negou o acesso ({status}). Use Conectar com OAuth para fazer login, ou adicione ou confira a credencial.",
    noServer: "Nenhum servidor MCP respondeu por HTTP (streamable). O endereço costuma terminar em /mcp. {detail}",
    reportedFailure: "A ferramenta informou uma falha.",
    tooLarge: "A resposta do servidor passa de {max} MB ou exige mais de {maxRequests} solicitações.",
  },
  oauth: {
    notOffered:
      "Este servidor não oferece login. Confira o endereço ou adicione como credencial a chave que ele forneceu.",
    otherResource: "Este servidor pede acesso a {resource}, que não é o endereço dele. Confira o endereço.",
    notHttps: "O login deste servidor não usa HTTPS.",
    refused: "O servidor de autorização recusou ({reason}).",
    badAnswer: "A resposta do servidor de autorização não é válida em OAuth com PKCE.",
  },
  openapi: {
    tooLarge: "O documento passa do limite de {max} MB. Exporte só a parte de que você precisa.",
    notOpenApi:
      "Este não é um documento OpenAPI. Procure um arquivo como openapi.json ou openapi.yaml na documentação do seu sistema.",
    webPage:
      "Isto é uma página da web, não um documento OpenAPI. Em uma página de documentação, procure abaixo do título ou em Download um link que termine em .json, .yaml ou api-docs.",
    syntax: "O documento não é um JSON nem um YAML válido perto da linha {line} ({why}).",
    aliases: "Os aliases do documento se repetem sem fim ou se expandem para mais de {max} MB.",
    version:
      "Este documento está na versão {shown} do OpenAPI (Swagger). Exporte-o ou converta-o para 2.0, 3.0, 3.1 ou 3.2.",
    noOperations: "O documento não tem operações em paths.",
  },
  credentials: {
    key: "Cole a chave ou remova esta credencial se o seu sistema não precisar de uma.",
    samePlace: "Duas credenciais vão no mesmo lugar. Remova uma.",
    noSuchSecret: "Não há segredo “{secret}” que possa ser enviado para {origin}.",
    name: "Escreva o nome que o seu sistema espera, como X-Api-Key.",
  },
  tooMuchToImport:
    "Há opções demais: mais de {max} operações, 16 MB de parâmetros ou {maxSeconds} segundos de leitura. Exporte só a parte de que você precisa.",
  unusable: {
    externalReference: "Faz referência a outro arquivo ({ref}). Exporte o documento como um único arquivo.",
    brokenReference: "Faz referência a {ref}, que não está definido.",
    malformed: "A definição não é válida ({where}).",
    tooLarge: "Os parâmetros são grandes demais para uma ferramenta.",
    method: "Uma ferramenta não pode usar o método {method}.",
    bodyType: "Envia {types}, e uma ferramenta só pode enviar JSON ou um formulário codificado como URL.",
    bodyOnGet: "Precisa de um corpo, que um GET não pode ter.",
    parameterPlace: "Precisa de “{name}” em {place}, onde uma ferramenta não pode colocá-lo.",
    listFormat: "Precisa da lista “{name}” escrita como {format}, o que uma ferramenta não consegue fazer ali.",
    noNamedArguments: "Os argumentos não são uma lista de valores com nome.",
  },
  noValue: "{placeholder} não tem valor.",
  noValueSignedOut: "{placeholder} não tem valor. O cliente precisa ter feito login.",
  needsClient:
    "Este servidor não deixa o Cauce se registrar sozinho. Crie um aplicativo OAuth nesse serviço e use o ID de cliente dele.",
};
