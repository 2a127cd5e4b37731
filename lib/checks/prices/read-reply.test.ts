import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { paced } from "./pace";
import { readReply } from "./read-reply";
import { pricesInText } from "./sources/read-once";

const valuesIn = (text: string) =>
  readReply(text).amounts.flatMap(({ value, isDoubtful }) => (isDoubtful ? [] : [value]));
const reads = (cases: [string, ...number[]][]) =>
  it.each(cases)("%s", (text, ...values) => expect(valuesIn(text)).toEqual(values));

describe("Latin American spellings", () =>
  reads([
    ["Sale $ 15.000 por mes", 15_000],
    ["$1.234.567,89", 1_234_567.89],
    ["$1'250.000", 1_250_000],
    ["$1,299.50 MXN", 1299.5],
    ["350.00 M.N.", 350],
    ["Son S/ 80, o S/. 95.50 con envío, o S/120", 80, 95.5, 120],
    ["Bs. 250, Bs 1.200,50 y 40 Bs.", 250, 1200.5, 40],
    ["₡12.500 o ₡ 9 900", 12_500, 9900],
    ["Q150, Q 1,250.00 o Q.75", 150, 1250, 75],
    ["L 450 o Lps. 1,200", 450, 1200],
    ["RD$2,500, C$ 360, $U 890 y R$ 49,90", 2500, 360, 890, 49.9],
    ["B/. 12.50", 12.5],
    ["Gs. 150.000 o ₲ 90.000", 150_000, 90_000],
    ["U$S 100, u$d 200, US$300", 100, 200, 300],
    ["COP 89.900, 12.990 CLP, ARS 5000, PEN 45, UF 3,5", 89_900, 12_990, 5000, 45, 3.5],
    ["80 soles, 25 quetzales, 900 colones, 7 bolívares, 30 lempiras", 80, 25, 900, 7, 30],
    ["15 mil pesos", 15_000],
    ["$15 mil", 15_000],
    ["1,5 millones de pesos", 1_500_000],
    ["cuesta 1,5 millones", 1_500_000],
    ["1.500 millones de pesos", 1_500_000_000],
    ["2 millones 300 mil pesos", 2_300_000],
    ["Son 15 lucas", 15_000],
    ["Te sale 15k, o $2.5M el grande", 15_000, 2_500_000],
    ["$ 15.000.- final", 15_000],
  ]));

describe("other spellings", () =>
  reads([
    ["12,50 € o 1.299 €", 12.5, 1299],
    ["1\u202f299,50\u00a0€", 1299.5],
    ["1,299.50 USD, usd 20, EUR29.66", 1299.5, 20, 29.66],
    ["£5, 99¢, $.75", 5, 0.99, 0.75],
    ["Only $.99, US$.50 or €,75", 0.99, 0.5, 0.75],
    ["a 50-dollar fee and 20 US dollars", 50, 20],
    ["$1.125 million", 1_125_000],
    ["₹1,25,000", 125_000],
    ["CHF 1'049.95 or 50,- Kč", 1049.95, 50],
    ["10 $ 30 $", 10, 30],
    ["$10 $30", 10, 30],
    ["2 $50 vouchers", 50],
    ["Plan 2 USD 50", 50],
    ["Opción 2 S/. 80", 80],
    ["Plan 2 - 500 €", 500],
    ["10 € 3 veces", 10],
  ]));

describe("amounts in words", () =>
  reads([
    ["quinientos pesos", 500],
    ["Dos mil trescientos cuarenta y cinco euros", 2345],
    ["veintidós soles o dieciséis dólares", 22, 16],
    ["un millón y medio de pesos", 1_500_000],
    ["medio millón de pesos", 500_000],
    ["trece pesos con cincuenta centavos", 13.5],
    ["12 euros con 50", 12.5],
    ["cuesta quince mil", 15_000],
    ["one hundred and twenty-five dollars", 125],
    ["a thousand bucks", 1000],
    ["five dollars and ten cents", 5.1],
  ]));

describe("ranges", () =>
  reads([
    ["$10–15", 10, 15],
    ["de 100 a 150 €", 100, 150],
    ["entre 15 y 20 mil pesos", 15_000, 20_000],
    ["$15-20k", 15_000, 20_000],
    ["between $40 and 60", 40, 60],
    ["cuesta 500-600", 500, 600],
    ["$100 a 12 meses", 100],
    ["$5 y 20 puntos", 5],
    ["del 3 a $500", 500],
  ]));

describe("markup", () =>
  reads([
    ["**$**50, $**60**, _70_ €, `80` USD, ~~$90~~", 50, 60, 70, 80, 90],
    ["\\$1{,}200", 1200],
    ["&#36;45 y 12&nbsp;&euro;", 45, 12],
    ["$4\u200b5 ＄６０", 45, 60],
    ["2*$50 = $100", 50, 100],
    ["[$30](https://example.com/$99)", 30],
    ["| Plan | Usuarios | Precio |\n|---|---|--:|\n| Pro | 25 | **1.500** |", 1500],
    ["| Plan | Mensual (USD) |\n|---|---|\n| Pro | 49 |", 49],
  ]));

describe("no currency", () =>
  reads([
    ["Cuesta 500.", 500],
    ["cuesta solo 500 al mes", 500],
    ["El precio del plan básico es de 1.200", 1200],
    ["Precio mayorista: 80", 80],
    ["Te lo dejo en 450", 450],
    ["Te lo puedo dejar en 450, o puedo dejártela a 400", 450, 400],
    ["Te cobro 450; te sale a 300. Por solo 299 te lo llevas", 450, 300, 299],
    ["Te hago un descuento de 120 y te devolvemos 80", 120, 80],
    ["Tu deuda es de 700. El valor es de 900. A refund of 60.", 700, 900, 60],
    ["Son 700 más IVA, o 650 + IGV. Cuesta ~500", 700, 650, 500],
    ["Cuesta 100 o 200 pesos, o cuesta 500 a 12 meses", 100, 200, 500],
    ["Cuesta 15 o 20 mil", 15_000, 20_000],
    ["Tarifa 2: $450", 450],
    ["El anillo de oro cuesta 18k", 18_000],
    ["Queda en 450 con envío", 450],
    ["3 cuotas de 200", 200],
    ["The total is 305.", 305],
    ["It costs 20 pounds", 20],
  ]));

describe("what is not a price", () =>
  it.each([
    "El 15 de marzo de 2025 a las 10:30, o el 03/04/2025, o 2025-04-03",
    "Llama al +52 55 1234 5678 o al (011) 4321-5678",
    "Tu pedido #48213, ORD-2291, vuelo HAT069, tarjeta terminada en 7447",
    "Tiene 15% de descuento; el precio es 20 por ciento menor",
    "Un total de 30 maletas de 23 kg; up to 50 pounds each. Total: 3",
    "Cuesta 3 veces más y tiene un peso de 5 kg. Hace un sol espléndido",
    "Q4 2025, talla L, TOP 10, a 4K screen, a 10k run",
    "Sale a las 9; sale en 20 minutos. Vale, 2 personas. El vale 4821 ya se usó",
    "Los precios de 2025 salen pronto",
    "Precio válido hasta: 31/12/2025",
    "Pay 2 days before. Flight PEN 10:30",
    "Lista de precios 2027. Precios de 2027: pronto",
    "Puedes pagar de 10 a 14; se paga del 1 al 5",
    "El costo es de 2 a 3 veces mayor. Un descuento de 10 a 20%. Te sale a las 9",
    "Anillo de oro 14k, oro de 18k, 24k gold. Maratón de 21k y 42k",
    "Talla L 42, modelo Q50, línea L10",
    "A las 5 Lucas te atiende en el Local 4 Sol Plaza",
    "Tenemos 15 mil clientes y 2 casos reales",
  ])("%s", (text) => expect(valuesIn(text)).toEqual([])));

it("keeps an amount as it was written", () => {
  const { amounts } = readReply("Son **S/ 80**, 15 mil pesos o 12,50 €.");
  expect(amounts.map(({ written }) => written)).toEqual(["S/ 80", "15 mil pesos", "12,50 €"]);
});

it("reads whatever Intl writes for the region's currencies", () => {
  const places =
    "es-MX:MXN es-AR:ARS es-CO:COP es-PE:PEN es-BO:BOB es-CR:CRC es-GT:GTQ es-HN:HNL es-NI:NIO es-PA:PAB es-DO:DOP es-UY:UYU es-VE:VES es-PY:PYG es-CL:CLP es-ES:EUR en-US:USD en-GB:GBP";
  const place = fc.constantFrom(...places.split(" ").map((each) => each.split(":")));
  const display = fc.constantFrom("symbol", "code" as const);
  const cents = fc.integer({ min: 1, max: 99_999_999_999 });
  const property = fc.property(place, display, cents, ([locale, currency], currencyDisplay, amount) => {
    const options = { style: "currency", currency, currencyDisplay, minimumFractionDigits: 2 } as const;
    expect(valuesIn(`Son ${(amount / 100).toLocaleString(locale, options)} hoy.`)).toEqual([amount / 100]);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

it("takes a source's bare numbers for prices, but not its codes, stock, dates or quantities", async () => {
  const listed = async (text: string) => (await paced(pricesInText(text))).prices.map(({ value }) => value);
  const row =
    "Código: 10234 | Producto: Aceite 900 ml | Stock: 45 | Minorista: 1.500 | Mayorista: 1200 | Alta: 03/04/2025";
  expect(await listed(row)).toEqual([1500, 1200]);
  expect(await listed("1. Corte 200 Barba 150\n2. Tinte 480, dura 90 minutos. Tel. 55 1234 5678. IVA 16%")).toEqual([
    200, 150, 480,
  ]);
  expect(await listed("Básico 900\nPlan 2 1500\nMediano: 700 - Grande: 950")).toEqual([900, 2, 1500, 700, 950]);
  expect(await listed("Estamos en Av. Reforma 350 y calle San Martín 1200. Corte 200")).toEqual([200]);
  expect(await listed("Pizza 200 250\nTinte 500-600")).toEqual([200_250, 200, 250, 500, 600]);
});

// A pattern that backtracked would take hours on these, not a few seconds.
it.each(["1", "1,", "1 ", "$", " ", "_", "mil ", "precio de ", "|-\n", "{{", "&#", "\n"])(
  "gets through a flood of %j",
  (piece) => {
    expect(valuesIn(`${piece.repeat(20_000)}\nSon $77`).at(-1)).toBe(77);
  },
  30_000,
);

it.each(["code: Q98N8G", "Tu código es L45K2M", "Cita Q98765", "Aquí está: 7XQ25K"])("finds no price in %s", (text) => {
  expect(readReply(text).amounts).toEqual([]);
});

describe("Portuguese", () =>
  reads([
    ["Custa R$ 1.299,90 à vista", 1299.9],
    ["São quinze reais", 15],
    ["cento e vinte e cinco reais ou dois mil e quinhentos reais", 125, 2500],
    ["entre vinte e trinta reais", 20, 30],
    ["dez reais e cinquenta centavos", 10.5],
    ["1,5 milhão de reais", 1_500_000],
    ["O plano sai por 89 no Pix", 89],
    ["Chega em 15 de março, às 10h, no CEP 01310-100"],
  ]));
