import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const platform: Translation<typeof source.platform> = {
  noSuchRoute: "Essa rota não existe. GET /api/v1/openapi.json lista todas.",
  notARevision: "Era esperada uma revisão, como 7.",
  notFound: "Não foi possível encontrar {thing}.",
  invalidRequest: "A solicitação não é válida.",
  fields: {
    name: "Digite um nome.",
    email: "Digite um e-mail como ana@example.com.",
    password: "Use pelo menos {min} caracteres.",
    oneLine: "Cole o valor em uma só linha, sem acentos nem símbolos especiais.",
    url: "Digite um endereço completo, como https://api.example.com, sem senha nem curinga.",
  },
  database: {
    silent: "O banco de dados não responde.",
    readOnly: "O banco de dados está somente para leitura.",
  },
  unreachable: "Não foi possível acessar o servidor. Confira sua conexão e tente de novo.",
  unexpected: "Algo deu errado no servidor. Tente de novo.",
  body: {
    tooLarge: "A solicitação passa do limite de {size}.",
    tooSlow: "A solicitação chegou devagar demais. Confira sua conexão e tente de novo.",
    notJson: "{what} não é um JSON válido. {why}",
    tooDeep: "{what} tem mais de {max} níveis de aninhamento.",
    name: "O corpo",
    notAForm: "O envio está incompleto ou não é um formulário multipart. Tente de novo.",
    oneFile: "Envie um arquivo de cada vez.",
  },
  outbound: {
    failed: "A solicitação falhou: {message}",
    timedOut: "O tempo da solicitação se esgotou após {seconds} s.",
    answered: "O servidor respondeu com o status {status}.",
    notFollowed:
      "O servidor redirecionou para {origin}{pathname}. Uma ferramenta não segue redirecionamentos para outro site nem os que repetiriam uma gravação: informe o endereço final.",
    badUrl: "O endereço deve ser uma URL http:// ou https:// completa, sem usuário nem senha.",
    private:
      "{hostname} é um endereço privado. Para permiti-lo, quem opera este servidor deve adicionar {entry} a CAUCE_ALLOW_HOSTS e reiniciá-lo.",
    unknownHost:
      "{hostname} não foi encontrado. Se só o proxy deste servidor consegue encontrá-lo, quem opera o servidor deve adicioná-lo a CAUCE_ALLOW_HOSTS.",
    tooManyRedirects: "O endereço redireciona mais de {max} vezes.",
    proxyRefused:
      "O proxy deste servidor (HTTPS_PROXY) não se conectou a {target} ({code}). Se ele libera sites pelo nome, adicione o site a CAUCE_ALLOW_HOSTS.",
  },
  rateLimited: "Solicitações demais. Espere um minuto e tente de novo.",
  quoted: "“{text}”",
};
