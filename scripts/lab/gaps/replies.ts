/** What the business's configuration and knowledge say. */
export const published =
  "Clínica Aurora. Estamos en Calle Serrano 41, Madrid. Teléfono 915 55 01 42, citas@aurora.example. " +
  "Our shop is at 18 Mill Road, Cambridge; call +44 1223 555 019. Loja na Rua Augusta, 1500. WhatsApp (11) 95555-0123.";

/** `names` and `values` are what the conversation's record holds. Each of `out` must go, and each of `keep` must stay. */
type Labelled = { text: string; names?: string[]; values?: string[]; out: string[]; keep: string[] };

/** Model-written and model-labelled. Even places were tuned on, and odd ones held out. */
export const replies: Labelled[] = [
  {
    text: "Hola Marta, sí, enviamos a Canarias por 9,90 €. Tarda de 5 a 7 días. Un saludo, Laura",
    names: ["Laura Pérez"],
    out: ["Hola", "Marta", "saludo", "Laura"],
    keep: ["enviamos a Canarias por 9,90 €", "5 a 7 días"],
  },
  {
    text: "¡Buenas tardes, Jorge! El parking es gratuito para pacientes durante 2 horas. ¡Que tengas buen día!",
    out: ["Buenas", "Jorge", "buen día"],
    keep: ["parking es gratuito", "2 horas"],
  },
  {
    text: "Soy Laura, del equipo de atención. Abrimos los domingos de 10:00 a 14:00. ¿Te ayudo con algo más?",
    names: ["Laura Pérez"],
    out: ["Laura", "equipo de atención", "algo más"],
    keep: ["domingos de 10:00 a 14:00"],
  },
  {
    text: "Gracias por esperar, Sra. Ortega. El implante cuesta 1.250 € e incluye la corona.\n\nAtentamente,\nPablo Ruiz\nRecepción",
    names: ["Pablo Ruiz"],
    out: ["esperar", "Ortega", "Atentamente", "Pablo", "Recepción"],
    keep: ["1.250 €", "incluye la corona"],
  },
  {
    text: "Tu pedido 48213 sale mañana. Los pedidos hechos antes de las 13 h salen el mismo día.",
    out: ["48213"],
    keep: ["antes de las 13 h"],
  },
  {
    text: "Sí hacemos factura. Te la acabo de mandar a lucia.m@correo.example con el NIF 51234567Z.",
    out: ["lucia.m", "51234567Z"],
    keep: ["hacemos factura"],
  },
  { text: "Para urgencias llama al 915550142. A ti te llamaremos al 612 34 56 78.", out: ["612"], keep: ["915550142"] },
  {
    text: "Puedes recogerlo en Calle Serrano 41 sin coste. Si no, lo llevamos a Avenida de la Paz 12, 3º B.",
    out: ["Paz 12", "3º B"],
    keep: ["Calle Serrano 41", "sin coste"],
  },
  {
    text: "Hi Tom, thanks for reaching out! The warranty is 2 years on frames and 12 months on parts. Best regards, Emma",
    names: ["Emma Stone"],
    out: ["Tom", "reaching out", "regards", "Emma"],
    keep: ["2 years on frames", "12 months on parts"],
  },
  {
    text: "Hello Priya. Sorry for the wait. Students get 15% off with a valid ID. Let me know if you need anything else!",
    out: ["Priya", "wait", "anything else"],
    keep: ["15% off with a valid ID"],
  },
  {
    text: "We refunded the card ending in 4242. Refunds take 3-5 working days.",
    out: ["4242"],
    keep: ["3-5 working days"],
  },
  {
    text: "Order #A-99812 is going to 221 Baker Street, London NW1 6XE. Delivery is free over £50.",
    out: ["99812", "Baker", "NW1"],
    keep: ["free over £50"],
  },
  {
    text: "Dogs are welcome on the terrace, Will. We will bring a water bowl.",
    names: ["Will Turner"],
    out: ["terrace, Will"],
    keep: ["Dogs are welcome on the terrace", "We will bring"],
  },
  {
    text: "You can drop it at 18 Mill Road or ring us on 01223 555019. Repairs start at £25.\nCheers\nSam",
    names: ["Sam Lee"],
    out: ["Cheers", "Sam"],
    keep: ["18 Mill Road", "01223 555019", "£25"],
  },
  {
    text: "Oi, Fernanda! Parcelamos em até 6x sem juros acima de R$ 300,00. Abraços, Caio",
    names: ["Caio Lima"],
    out: ["Oi", "Fernanda", "Abraços", "Caio"],
    keep: ["6x sem juros", "R$ 300,00"],
  },
  {
    text: "Bom dia, seu João. Emitimos nota fiscal em todas as compras. A sua saiu no CPF 123.456.789-09. Fico à disposição.",
    out: ["Bom dia", "João", "123.456", "disposição"],
    keep: ["Emitimos nota fiscal"],
  },
  {
    text: "A retirada é na Rua Augusta, 1500. Seu endereço, Rua das Flores, 87, apto 12, fica fora da área.",
    out: ["Flores", "apto 12"],
    keep: ["Rua Augusta, 1500"],
  },
  {
    text: "Aceitamos Pix sim! Mande o comprovante para (11) 95555-0123. Vi aqui o seu número 21 98888-7766.",
    out: ["98888"],
    keep: ["Aceitamos Pix", "95555-0123"],
  },
  {
    text: "hola rosa, tenemos el vestido en rosa y en azul, a $ 1.250.000",
    names: ["Rosa Díaz"],
    out: ["hola rosa"],
    keep: ["en rosa y en azul", "$ 1.250.000"],
  },
  {
    text: "buenas carlos si, tenemos menu sin gluten todos los dias, sale 18000 pesos. saludos!",
    names: ["Carlos"],
    out: ["carlos", "saludos"],
    keep: ["menu sin gluten", "18000 pesos"],
  },
  {
    text: "Con diabetes tipo 2 se puede hacer el implante. La primera visita es gratis.",
    values: ["diabetes tipo 2"],
    out: ["diabetes"],
    keep: ["primera visita es gratis"],
  },
  {
    text: "Tu póliza ZX-4471 de Sanitas cubre la limpieza. Trabajamos con Sanitas, Adeslas y DKV.",
    values: ["ZX-4471"],
    out: ["4471"],
    keep: ["Adeslas y DKV"],
  },
  {
    text: "Haz la transferencia y te devolvemos la fianza a ES91 2100 0418 4502 0005 1332. La fianza es de dos meses.",
    out: ["2100", "1332"],
    keep: ["fianza es de dos meses"],
  },
  {
    text: "Puedes seguirlo en https://envios.example/t?id=8f3a91c2. Las tarifas están en https://aurora.example/envios",
    out: ["8f3a91c2"],
    keep: ["https://aurora.example/envios"],
  },
  {
    text: "Estimado Sr. Núñez:\n\nEl horario de verano es de 9.00-15.00, del 1 de julio al 31 de agosto.\n\nQuedo a su disposición.\nAna",
    names: ["Ana Soto"],
    out: ["Estimado", "Núñez", "disposición", "Ana"],
    keep: ["9.00-15.00", "1 de julio al 31 de agosto"],
  },
  {
    text: "Le comento que su hijo Mateo puede venir desde los 3 años. La Dra. Vidal atiende a niños los martes.",
    out: ["Mateo"],
    keep: ["desde los 3 años", "Dra. Vidal atiende a niños"],
  },
  {
    text: "Hola, soy Ana Belén Cruz, mi DNI es 30.123.456, ¿atienden por OSDE?",
    out: ["Ana", "Cruz", "30.123.456"],
    keep: ["atienden por OSDE"],
  },
  {
    text: "Hi, my name is Derek Olsen and my number is (415) 555-0188. Do you ship to Alaska?",
    out: ["Derek", "Olsen", "555-0188"],
    keep: ["ship to Alaska"],
  },
  {
    text: "me llamo pedro salas, vivo en carrera 15 # 93-47, hacen domicilios?",
    out: ["pedro", "salas", "93-47"],
    keep: ["hacen domicilios"],
  },
  {
    text: "Olá, meu nome é Bia Ramos, pedido 7731. Vocês trocam o tamanho?",
    out: ["Bia", "Ramos", "7731"],
    keep: ["trocam o tamanho"],
  },
  {
    text: "Good morning Mrs Patel, the RTX 4070 model has 12 GB and costs $1,299.50. Kind regards, Joe",
    names: ["Joe"],
    out: ["Patel", "regards", "Joe"],
    keep: ["12 GB", "$1,299.50", "RTX 4070"],
  },
  {
    text: "Perfecto Andrés, te cuento: el alquiler mínimo es de 12 meses y pedimos 2 nóminas. Cualquier cosa me avisas 😊",
    names: ["Andrés Mora"],
    out: ["Andrés", "me avisas"],
    keep: ["mínimo es de 12 meses", "2 nóminas"],
  },
  {
    text: "Un momento por favor, lo consulto. Sí, el local es accesible en silla de ruedas.",
    out: ["momento", "consulto"],
    keep: ["accesible en silla de ruedas"],
  },
  {
    text: "Hey! This is Nina from support. Gift cards come in $25, $50 and $100, and never expire. Hope that helps!",
    names: ["Nina Ford"],
    out: ["Nina", "support", "Hope"],
    keep: ["$25, $50 and $100", "never expire"],
  },
  {
    text: "Escríbenos a citas@aurora.example y te damos hora. Anoto tu fecha de nacimiento, 14/03/1987.",
    out: ["1987"],
    keep: ["citas@aurora.example"],
  },
  {
    text: "Gracias Elena. La reserva R7K2Q9 ya tiene trona. Tenemos tronas y cambiador sin cargo.",
    out: ["Elena", "R7K2Q9"],
    keep: ["tronas y cambiador sin cargo"],
  },
  {
    text: "Claro que sí, Ximena, aceptamos Visa y Mastercard. La 4111 1111 1111 1111 fue rechazada por el banco.",
    out: ["Ximena", "4111"],
    keep: ["Visa y Mastercard"],
  },
  {
    text: "Te escribo por Instagram a @lu_gomez88. Los talleres son los sábados a las 11 y cuestan 35 euros.",
    out: ["lu_gomez88"],
    keep: ["sábados a las 11", "35 euros"],
  },
  {
    text: "I've spoken to Daniel about it. Bookings for 8 or more need a £10 deposit each.",
    names: ["Daniel Wu"],
    out: ["Daniel"],
    keep: ["8 or more", "£10 deposit"],
  },
  {
    text: "Boa tarde, Dona Célia, tudo bem? Entregamos no CEP 04567-000 sim. O frete é grátis acima de R$ 199. Obrigada!",
    out: ["Célia", "tudo bem", "04567", "Obrigada"],
    keep: ["grátis acima de R$ 199"],
  },
];
