/**
 * Model-written and model-labelled. Each list holds wordings that one answer would settle. Neighbours in pairs are
 * alike on purpose, and the pairs alternate between the half that was tuned on and the half that was held out.
 */
export const questions: string[][] = [
  [
    "¿Hacen envíos a Canarias?",
    "hola, envían a canarias?",
    "Buenas tardes, ¿se puede enviar un pedido a las Islas Canarias?",
    "envio a Canarias",
  ],
  ["¿Hacen envíos a Portugal?", "Envían a Portugal??", "Vivo en Lisboa. ¿Mandan pedidos a Portugal?"],

  [
    "¿Aceptan tarjeta de crédito?",
    "se puede pagar con tarjeta?",
    "Hola! puedo pagar con tarjeta de credito",
    "¿Reciben tarjetas?",
  ],
  ["¿Se puede pagar con Bizum?", "aceptan bizum?", "Soy Marta Gil, ¿tienen Bizum?"],

  [
    "¿Cuánto cuesta un implante?",
    "precio de los implantes",
    "Hola, quería saber cuánto vale un implante dental",
    "que precio tienen los implantes?",
  ],
  [
    "¿Cuánto cuesta la ortodoncia invisible?",
    "precio ortodoncia invisible",
    "cuanto sale la ortodoncia invisible por favor",
  ],

  ["¿Abren los domingos?", "el domingo está abierto?", "¿Atienden en domingo?", "Buenos días, ¿abren este domingo?"],
  ["¿Abren los festivos?", "en dias festivos abren?", "¿Trabajan los feriados?"],

  [
    "¿Tienen parking?",
    "hay parking cerca de la clínica?",
    "¿Dónde puedo aparcar?",
    "Hola, ¿el local tiene parking para clientes?",
  ],
  ["¿Tienen terraza?", "hay mesas en la terraza?", "¿El restaurante tiene terraza?"],

  [
    "¿Tienen menú sin gluten?",
    "hay opciones sin gluten",
    "Mi hija es celíaca. ¿Tienen platos sin gluten?",
    "algo para celiacos?",
  ],
  ["¿Tienen menú vegano?", "opciones veganas?", "¿Hay comida para veganos?"],

  ["Do you offer gift cards?", "can I buy a gift card", "Hi there, do you sell gift cards online?", "gift vouchers?"],
  ["Do you do gift wrapping?", "can you gift wrap my order?", "Is gift wrapping available?"],

  ["Are dogs allowed?", "can I bring my dog?", "Hello, do you allow dogs inside?", "are you pet friendly"],
  ["Are children allowed?", "Can I bring my children?", "do you allow children in the evening?"],

  [
    "How long is the warranty?",
    "what warranty do you give",
    "Does it come with a warranty?",
    "Hi, I'm Tom. Is there a warranty on the bikes?",
  ],
  ["Do you repair bikes?", "can you repair my bike?", "bike repairs"],

  [
    "Is there a student discount?",
    "do students get a discount",
    "Any discounts for students?",
    "I'm at university, do you have student discounts?",
  ],
  ["Is there a senior discount?", "discount for seniors?", "do pensioners get a discount?"],

  ["Vocês parcelam no cartão?", "dá pra parcelar?", "Oi, posso parcelar a compra no cartão?"],
  ["Aceitam Pix?", "posso pagar com pix?", "Bom dia, vocês aceitam pagamento por Pix?"],

  ["Vocês atendem convênio Unimed?", "aceita unimed?", "Olá, atendem pela Unimed?"],
  ["Vocês emitem nota fiscal?", "preciso de nota fiscal", "tem nota fiscal?"],

  ["¿Emiten factura?", "necesito factura, la hacen?", "¿Me pueden dar factura a nombre de mi empresa?"],
  ["¿Hacen implantes?", "ponen implantes dentales?", "Quisiera saber si realizan implantes"],

  ["¿Cuánto cuesta el blanqueamiento?", "precio del blanqueamiento dental", "cuanto cobran por blanquear los dientes"],
  ["¿El blanqueamiento duele?", "duele el blanqueamiento dental?", "¿Es doloroso el blanqueamiento?"],
];
