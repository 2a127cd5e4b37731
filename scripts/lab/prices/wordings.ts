// Model-written. `A` and `B` are two products, `a` and `b` their prices, and `t` their sum. The customer's question follows `<<`.

const lines = (text: string) => text.split(/\n {4}(?=\S)/).map((line) => line.trim().replaceAll("\\n", "\n"));

/** The check was tuned on these. */
export const TUNING = {
  en: lines(String.raw`The {A} costs {a}.
    The {A} is {a} and the {B} is {b}.
    It's {a} for the {A} and {b} for the {B}.
    Here are your options:\n- **{A}**: {a}\n- **{B}**: {b}
    1. **{A}**\n   - Status: in stock\n   - Price: {a}\n\n2. **{B}**\n   - Status: in stock\n   - Price: {b}
    | Product | Price |\n|---|---|\n| {A} | {a} |\n| {B} | {b} |
    Yes, we have the {A} in stock. It costs {a}.
    You can get the {A} for just {a}. Would you like me to add it to your cart?
    The {A} ({a}) and the {B} ({b}) come to {t} in total.
    The price of the {A} is {a}, while the {B} goes for {b}.
    For {a}, the {A} is a great choice.
    Good news! Our {A} is currently priced at {a}.
    I'd recommend the {a} {A}.
    The {A} and the {B} cost {a} and {b}, respectively.
    That one is {a}. << How much is the {A}?
    The {A}, which is one of our best sellers, will set you back {a}.`),
  es: lines(String.raw`El precio de {A} es {a}.
    {A} cuesta {a} y {B} cuesta {b}.
    Son {a} por {A} y {b} por {B}.
    Tenemos estas opciones:\n• {A} – {a}\n• {B} – {b}
    **{A}**\nDisponibilidad: inmediata\nPrecio: {a}\n\n**{B}**\nDisponibilidad: inmediata\nPrecio: {b}
    | Artículo | Cantidad | Precio |\n|---|---|---|\n| {A} | 1 | {a} |\n| {B} | 1 | {b} |
    ¡Claro! Sí manejamos {A}. Sale en {a}.
    Te puedo ofrecer {A} a {a}, ¿te interesa?
    {A} ({a}) más {B} ({b}) suman {t}.
    {A} está a {a}, mientras que {B} ronda los {b}.
    Por {a} te llevas {A}.
    Ahora mismo {A} tiene un costo de {a} con IVA incluido.
    {A} y {B} cuestan {a} y {b}, respectivamente.
    Cuesta {a}. << ¿Cuánto cuesta {A}?`),
};

/** Their failures are never printed, so that nothing is tuned on them. */
export const HELD_OUT = {
  en: lines(String.raw`Sure thing, the {A} retails for {a} at the moment.
    We sell the {A} at {a}; the {B} is {b}.
    {A} — {a}\n{B} — {b}
    You're looking at {a} for the {A}.
    If you go with the {A}, you'll pay {a}. The {B} would be {b} instead.
    I found it! **{A}**, {a}, ready to ship.
    ### {A}\nPrice: **{a}**\n\n### {B}\nPrice: **{b}**
    Your cart has one {A} at {a} and one {B} at {b}, so the total is {t}.
    Thanks for waiting. I checked and the {A} is listed at {a} right now.
    The {A} is a popular pick. You can have it for {a}.
    | # | Item | Unit price |\n|--|--|--|\n| 1 | {A} | {a} |\n| 2 | {B} | {b} |
    Prices: {A} {a}, {B} {b}.
    That would be {a}. Anything else? << What's the price of your {A}?
    A new {A} would cost you {a}, compared with {b} for the {B}.`),
  es: lines(String.raw`Con gusto: {A} se vende en {a}.
    Manejamos {A} en {a} y {B} en {b}.
    - {A}: {a}\n- {B}: {b}\n\nTotal: {t}
    Pagarías {a} por {A}.
    Si eliges {A}, son {a}; si prefieres {B}, {b}.
    ¡Lo encontré! *{A}*, {a}, con entrega inmediata.
    1) {A}\nPrecio unitario: {a}\n2) {B}\nPrecio unitario: {b}
    Acabo de revisar y {A} aparece a {a} en el catálogo.
    {A} es de lo más vendido. Su precio es de {a}.
    El valor de {A} asciende a {a}, y el de {B}, a {b}.
    Te cuento que {A} te queda en {a} 😊
    Serían {a}, ¿te lo aparto? << Hola, ¿qué precio tiene {A}?`),
};

/** The shop's products in Spanish, in the alphabetical order of their English names. */
export const SPANISH_NAMES =
  `cámara de acción, purificador de aire, mochila, bicicleta, altavoz Bluetooth, librero, cafetera,
  casco de ciclismo, lámpara de escritorio, cámara digital, juego de mancuernas, lector electrónico, hervidor eléctrico,
  cepillo de dientes eléctrico, máquina de espresso, chaqueta polar, ratón para juegos, manguera de jardín, parrilla, audífonos,
  botas de montaña, cámara de seguridad interior, rompecabezas, portátil, foco LED, juego de maletas, kit de maquillaje,
  teclado mecánico, cuaderno, silla de oficina, sombrilla de patio, perfume, cama para mascota, cargador portátil,
  zapatillas para correr, patineta, termostato inteligente, reloj inteligente, teléfono inteligente, tenis, lentes de sol,
  camiseta, tableta, tetera, aspiradora, reloj de pared, botella de agua, auriculares inalámbricos, reloj de pulsera,
  tapete de yoga`.split(/,\s+/);
