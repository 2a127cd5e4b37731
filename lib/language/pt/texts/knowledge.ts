import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const knowledge: Translation<typeof source.knowledge> = {
  title: "Digite um título.",
  emptyText: "O texto está vazio.",
  titleAfterReading: "O título pode ser alterado depois que o documento for lido.",
  nothingToUndo: "Não há substituição com falha para desfazer.",
  changedMeanwhile: "“{title}” foi alterado nesse meio-tempo. Tente de novo.",
  page: {
    failed: "O site respondeu com o erro {status}. Confira se a página existe e abre sem login.",
    tooSlow: "A página levou mais de {seconds} segundos para carregar.",
    unknownHost: "Não há nenhum site com esse endereço. Confira como está escrito.",
    down: "Nada responde nesse endereço. Confira-o ou, se o site estiver fora do ar, tente mais tarde.",
    unreachable: "Não foi possível acessar o site ({code}). Confira o endereço.",
  },
  unreadable: "Não foi possível ler “{title}”, então substitua-o ou exclua-o. {error}",
  waitToPublish: "“{title}” ainda está sendo processado. Publique quando estiver pronto.",
  waitToTest: "“{title}” ainda está sendo processado. Execute os testes quando estiver pronto.",
  tooMany: "Um agente pode ter até {max} documentos, além das páginas dos seus sites.",
  theDocument: "o documento",
  split: "Divida-o em arquivos menores.",
  refusals: {
    empty: "O documento está vazio: não tem texto.",
    emptyPage:
      "A página não tem texto para ler. Talvez carregue o conteúdo com scripts: copie o texto e escreva-o aqui.",
    needsJavaScript:
      "A página precisa de JavaScript para mostrar o texto, por isso não pode ser lida. Copie o texto e escreva-o como documento.",
    oversized: "O arquivo passa do limite de {max} MB. {split}",
    unpacksTooLarge: "O arquivo fica grande demais ao ser descompactado: passa do limite de {max} MB. {split}",
    tooMuchText:
      "O documento é grande demais: o limite é de {max} milhões de caracteres e {maxPassages} mil linhas ou parágrafos. {split}",
    tooSlow: "A leitura do arquivo levou mais de {seconds} segundos. {split}",
    tooMuchMemory: "O arquivo é grande ou complexo demais: a leitura passou do limite de memória. {split}",
    interrupted: "O servidor foi interrompido várias vezes ao processar este documento. Adicione-o de novo.",
    scanned:
      "O PDF é digitalizado: as páginas são imagens sem texto. Passe-o por reconhecimento de texto (OCR) ou envie o original.",
    encrypted: "O arquivo está protegido por senha. Salve uma cópia sem senha e envie-a.",
    legacy: "O arquivo está em um formato antigo do Office (.doc, .xls). Abra-o e salve como .docx ou .xlsx.",
    unsupported:
      "Este tipo de arquivo não é aceito. Use PDF, Word (.docx), Excel (.xlsx), CSV, HTML, Markdown ou texto.",
    notText:
      "O arquivo não é texto legível: é binário ou tem uma codificação desconhecida. Salve-o de novo como UTF-8.",
    damaged: "O arquivo está danificado ou não é um {format} válido. Abra-o, salve de novo e envie a nova cópia.",
    openQuote:
      'A linha {line} abre aspas (") que não são fechadas, então não dá para separar as linhas seguintes. Feche-as ou remova-as.',
    splitNumber:
      "A linha {line} tem mais células do que colunas, talvez porque “{value}” seja um único número. Coloque-o entre aspas ou salve o arquivo como .xlsx.",
    uncalculated:
      "A fórmula em {cell} não tem resultado salvo. Abra o arquivo no Excel ou no LibreOffice, salve-o e envie de novo.",
  },
  pagesLeftOut: "Algumas páginas não têm texto, talvez por serem digitalizadas, e ficaram de fora",
  rowsLeftOut: "As linhas ocultas ficaram de fora",
  unknownRevision: "Este agente não tem o conteúdo deste documento. Exclua o documento e adicione-o de novo.",
  referencedBy:
    "Procedimentos que mencionam este documento: {names}. Sem ele, você só poderá publicar depois de alterá-los.",
};
