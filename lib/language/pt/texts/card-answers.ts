import type { Translation } from "@/lib/language/catalogue";
import type * as source from "@/lib/language/en/texts";

export const cardAnswers: Translation<typeof source.cardAnswers> = {
  required: "Preencha este campo.",
  text: "Escreva um texto de até 8.000 caracteres.",
  email: "Escreva um e-mail como nome@exemplo.com.",
  contact: "Escreva um telefone completo ou um e-mail como nome@exemplo.com.",
  number: "Escreva um número.",
  date: "Escolha uma data válida (AAAA-MM-DD).",
  tooSmall: "Escreva um número igual ou maior que {min, number}.",
  past: "Esse dia já passou. Escolha hoje ou um dia posterior.",
  file: "Anexe uma imagem ou um PDF.",
  option: "Escolha uma das opções mostradas.",
  options: "Escolha uma ou mais das opções mostradas.",
  fields: "Envie os campos do formulário como um objeto.",
  unknownField: "O formulário não tem esse campo.",
  notAsked: "Com as suas outras respostas, isto não se aplica. Deixe em branco.",
  noValue: "Este cartão não aceita um valor.",
};
