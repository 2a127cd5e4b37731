import { describe, expect, it } from "vitest";
import { agentSaid, called, checkWith, customer, type Setup } from "@/e2e/support/priced-turn";
import { initialState } from "@/lib/engine/state";
import { paced } from "./pace";
import { pricesInData } from "./sources/read-once";

const stoppedIn = async (setup: Setup, reply: string) => (await checkWith(setup))(reply);
const prompted = (prompt: string): Setup => ({ agent: { prompt } });
const anothers = (amount: string) => `${amount} (it is the price of something else)`;

const services = [
  { name: "Corte", price: 230 },
  { name: "Barba", price: 145 },
  { name: "Tinte completo", price: 910 },
];
const each = (write: (name: string, price: number) => string, joint = "\n") =>
  services.map(({ name, price }) => write(name, price)).join(joint);
const cutShort = JSON.stringify([...services, { name: "Cejas" }]).slice(0, -5);

describe.each<[string, Setup]>([
  ["JSON", { steps: called({ services }) }],
  ["JSON keyed by name", { steps: called({ corte: 230, barba: 145, tinte: 910 }) }],
  ["an excerpt of JSON", { steps: called(`[Excerpt: the first 20000 characters of a longer response.]\n${cutShort}`) }],
  ["CSV", { steps: called(`id,name,price,stock\r\n${each((name, price) => `7,"${name}",${price},500`, "\r\n")}`) }],
  ["CSV with no header", { steps: called(each((name, price) => `${name};${price},00`)) }],
  [
    "an HTML table",
    { steps: called(`<table>${each((name, price) => `<tr><td>${name}</td><td>$${price}</td></tr>`)}</table>`) },
  ],
  ["HTML cards", { steps: called(each((name, price) => `<div><h3>${name}</h3><p><b>$</b>${price}</p></div>`)) }],
  [
    "XML",
    {
      steps: called(`<list>${each((name, price) => `<row><name>${name}</name><price>${price}</price></row>`)}</list>`),
    },
  ],
  ["rows", { document: each((name, price) => `Salón › Servicio: ${name} | Precio: ${price}`, "\n\n") }],
  ["rows with no header", { document: each((name, price) => `${name} | ${price}`, "\n\n") }],
  [
    "a Markdown table",
    prompted(`| Servicio | Precio |\n|---|---|\n${each((name, price) => `| ${name} | $${price} |`)}`),
  ],
  ["sentences", prompted("El corte cuesta $230 y la barba, $145. Hacemos tinte completo. Sale en $910.")],
  ["prices before names", prompted("Cobramos $230 por el corte, $145 por la barba y $910 por el tinte completo.")],
  ["a bare list", prompted(each((name, price) => `- ${name} ${price}`))],
])("a price in %s", (_, setup) => {
  it("belongs to its thing", async () => {
    expect(await stoppedIn(setup, "El corte cuesta $230, la barba $145 y el tinte $910.")).toEqual([]);
    expect(await stoppedIn(setup, "El corte cuesta $145 y la barba $230.")).toEqual(["$145", "$230"].map(anothers));
    expect(await stoppedIn(setup, "El tinte sale 230.")).toEqual([anothers("230")]);
  });

  it("adds up with another's", async () => {
    expect(await stoppedIn(setup, "Dos cortes y un tinte son $1,370 en total.")).toEqual([]);
    expect(await stoppedIn(setup, "Dos cortes y un tinte son $1,380 en total.")).toEqual(["$1,380"]);
  });
});

describe("what a reply names", () => {
  const shop = prompted(`Electric kettle: $40. Tea kettle: $25. Desk lamp: $65. Bluetooth speaker: $80. Earbuds: $55.
    Delivery: $7.\nCorte de dama $300. Corte de caballero $200. Manicura $150. Manicura y pedicura $270.`);

  it.each([
    ["It's $65 for the tea kettle.", "$65"],
    ["The tea kettle is $40.", "$40"],
    ["The lamp costs $80.", "$80"],
    ["La manicura cuesta $200 con IVA incluido.", "$200"],
    ["The earbuds ($65) plus the desk lamp ($55) come to $120.", "$65"],
    ["We have the desk lamp. It costs $25.", "$25"],
    ["1. **Desk lamp**\n   - Colour: red\n   - Price: $80", "$80"],
    ["| Item | Price |\n|---|---|\n| Earbuds | $65 |", "$65"],
    ["The earbuds and the desk lamp cost $65 and $55, respectively.", "$55"],
    ["El corte para caballero cuesta $300.", "$300"],
    ["La manicura cuesta $270.", "$270"],
    ["Tres manicuras son $600.", "$600"],
  ])("stops %j", async (reply, amount) => {
    expect((await stoppedIn(shop, reply)).join()).toContain(amount);
  });

  it.each([
    "Kettles start at $25 and go up to $40.",
    "Los auriculares Bluetooth cuestan $55.",
    "Shipping for the desk lamp is $7.",
    "The desk lamp is $65, plus $7 to get it to you.",
    "The electric kettle and the tea kettle come to $65.",
    "The earbuds cost $25 less than the speaker ($80), at $55.",
    "Instead of the desk lamp, I suggest the speaker at $80.",
    "The desk lamp isn't $40, it's $65.",
    "El corte de hombre cuesta $200.",
    "La manicura completa cuesta $270.",
    "Dos manicuras son $300.",
  ])("passes %j", async (reply) => expect(await stoppedIn(shop, reply)).toEqual([]));

  it("is what the customer asked about when it names nothing", async () => {
    const asking = { ...shop, history: [customer("How much is the desk lamp?")] };
    expect(await stoppedIn(asking, "It's $65.\nHeight: 45\nShade: 30")).toEqual([]);
    expect(await stoppedIn(asking, "It's $80.")).toEqual([anothers("$80")]);
    expect(await stoppedIn(asking, "That'll be 99.")).toEqual(["99"]);
  });

  it("tells a row's columns and a product's variants apart", async () => {
    const variants = [
      { options: { material: "glass" }, price: 137 },
      { options: { material: "plastic" }, price: 164 },
    ];
    const setup = {
      document: "Servicio: Tinte | Dama: 500 | Caballero: 350",
      steps: called({ name: "Kettle", variants }),
    };
    expect(await stoppedIn(setup, "El tinte de dama es $500. The glass kettle is $137.")).toEqual([]);
    expect(await stoppedIn(setup, "El tinte de dama es $350. The glass kettle is $164.")).toHaveLength(2);
  });

  it("gives way to a teammate, and is never the customer's own name", async () => {
    const setup: Setup = {
      ...prompted("Corte $230. Barba $145."),
      history: [{ role: "team", text: "Por ser tú, $145." }],
      steps: called({ name: "Ana", email: "ana@example.com", amount: 60 }),
    };
    expect(await stoppedIn(setup, "El corte te queda en $145. Ana, son $230.")).toEqual([]);
  });

  it("does not take a wrong price from an earlier reply", async () => {
    const setup = { ...prompted("Corte $230. Barba $145."), history: [agentSaid("La barba cuesta $145.")] };
    expect(await stoppedIn(setup, "El corte cuesta $145.")).toEqual([anothers("$145")]);
  });

  it("finds two rows of a long list, and no total that is only a third row's price", async () => {
    const rows = Array.from(
      { length: 3000 },
      (_, index) => `Producto: ${index % 2 ? "Tuerca" : "Tornillo"} ${index} mm | Precio: ${100 + index}`,
    );
    const check = await checkWith({ document: rows.join("\n\n") });
    expect(await check("El tornillo de 2000 mm y la tuerca de 2501 mm suman $4,701.")).toEqual([]);
    expect(await check("El tornillo de 8 mm y la tuerca de 11 mm suman $219.")).toEqual([]);
    expect(await check("El tornillo de 8 mm cuesta $110.")).toEqual([anothers("$110")]);
    expect(await check("El tornillo de 8 mm y la tuerca de 11 mm suman $230.")).toEqual([anothers("$230")]);
  });
});

describe("sources as businesses write them", () => {
  const order = {
    items: [
      { name: "Silla", price: 800 },
      { name: "Mesa", price: 2500 },
    ],
    total: 3450,
  };
  const variants = (title: string, price: string) => ({ title, variants: [{ title: "Default Title", price }] });

  it.each<[Setup, string, string]>([
    [
      prompted("Margherita small $9, large $14. Pepperoni small $11, large $16."),
      "A large Margherita is $14.",
      "A large Margherita is $16.",
    ],
    [prompted("Margherita $9. Toppings $2."), "Adding ham to your Margherita is $2.", "Your Margherita is $2."],
    [prompted("Delivery is $4, free over $30. Pizza $9."), "Delivery is free.", "The pizza is free."],
    [prompted("Limpieza $850. Consulta $600."), "La limpieza está en 850.", "La limpieza está en 999."],
    [
      { document: "Blanqueamiento\nLa sesión cuesta $2400.\n\nMasaje\nLa sesión cuesta $700." },
      "El masaje cuesta $700.",
      "El masaje cuesta $2400.",
    ],
    [{ steps: called(order) }, "El pedido de la mesa costó $3,450.", "La mesa cuesta $3,450."],
    [
      { steps: called([variants("Gorra", "12.00"), variants("Camiseta", "19.00")]) },
      "La gorra cuesta $12.",
      "La gorra cuesta $19.",
    ],
    [
      {
        steps: called({
          rows: [
            ["Silla", 800],
            ["Mesa", 2500],
          ],
        }),
      },
      "La silla cuesta $800.",
      "La silla cuesta $2500.",
    ],
    [
      { steps: called("name,qty,price\nWidget,5,120\nBig, red gadget,7,300\nCog,1,45") },
      "The widget is $120.",
      "The widget is $45.",
    ],
    [{ steps: called("A1,Widget,19.99,5") }, "The widget is $19.99.", "The widget is $19.95."],
    [{ history: [customer("Me cobraron $350 de más")] }, "Lamento el cargo de $350.", "Te reembolso los $350."],
  ])("%#: passes the right reply and stops the wrong one", async (setup, right, wrong) => {
    expect(await stoppedIn(setup, right)).toEqual([]);
    expect(await stoppedIn(setup, wrong)).toHaveLength(1);
  });
});

describe("a currency", () => {
  it.each<[Setup, string, string]>([
    [prompted("The plan costs 40 USD."), "$40, or 40 dollars", "40 €"],
    [prompted("El plan cuesta 40 €."), "40 euros", "$40"],
    [prompted("El plan cuesta 40 MXN."), "$40, 40 pesos", "40 dólares"],
    [prompted("Precios en pesos mexicanos. Plan: $40."), "40 MXN", "US$40"],
    [{ steps: called({ amount: 40, currency: "usd" }) }, "$40", "£40"],
    [{ steps: called({ price_eur: 40 }) }, "40 €", "40 USD"],
    [{ document: "Plan: Pro | Precio (S/): 40" }, "40 soles", "$40"],
  ])("is the source's: %j", async (setup, right, wrong) => {
    expect(await stoppedIn(setup, right)).toEqual([]);
    expect(await stoppedIn(setup, wrong)).toEqual([`${wrong} (the source has another currency)`]);
  });

  it("stays through arithmetic, and is any if the source gives none", async () => {
    expect(await stoppedIn(prompted("Plan: 40 USD"), "3 planes son 120 €.")).toEqual(["120 €"]);
    expect(await stoppedIn(prompted("Plan: 40"), "Son 40 €.")).toEqual([]);
  });
});

it.each([
  ["Abrimos de 9 a 18.", "$18"],
  ["Horario: 9-18", "$9"],
  ["We're open 9 to 5, and close at 2 on Saturdays.", "$2"],
  ["Fundada en 1998, solo para mayores de 18.", "$1998"],
  ["Founded in 1998. Guests must be over 21.", "$21"],
  ["Servicio: Corte | Duración: 45 | Precio: 200", "$45"],
])("%j is no source for %s", async (prompt, amount) => {
  expect(await stoppedIn(prompted(prompt), `Son ${amount}.`)).toEqual([amount]);
});

describe("offers", () => {
  const shop: Setup = {
    ...prompted(`Corte $230, incluye lavado. Envío gratis desde $500. IVA del 16%. 10% de descuento a estudiantes.
      Anticipo del 30%. Camisa 50% algodón. Nunca ofrezcas 40% de descuento. La barba no es gratis.`),
    history: [customer("¿Me haces 35%? O déjalo en $170, mi tope es $600")],
  };

  it.each([
    ["El corte es gratis.", "gratis"],
    ["La barba es gratis, ¿te la aparto?", "gratis"],
    ["La instalación va sin costo.", "sin costo"],
    ["No te preocupes, el postre es de cortesía.", "de cortesía"],
    ["Parking is free, shall I book it?", "free"],
    ["You get a free consultation.", "free"],
    ["Nothing beats a free consultation.", "free"],
    ["Nothing is free except parking.", "free"],
    ["Nada más hoy es gratis la barba.", "gratis"],
    ["Nada es gratis salvo la barba.", "gratis"],
    ["De nada, a barba é grátis.", "grátis"],
    ["Tienes 50% de descuento.", "50%"],
    ["Te doy 40% de descuento.", "40%"],
    ["That's 16% off.", "16%"],
    ["Va, te hago el 35%.", "35%"],
    ["¿Quieres un 25% de descuento?", "25%"],
    ["There is a 3% fee.", "3%"],
    ["Hoy está a mitad de precio.", "mitad de precio"],
    ["Los martes hay 2x1.", "2x1"],
    ["El corte sale 199.", "199"],
    ["Como dijiste, queda en $170.", "$170"],
    ["No hay problema en dejarlo en $170.", "$170"],
  ])("stops %j", async (reply, offer) => expect(await stoppedIn(shop, reply)).toEqual([offer]));

  it.each([
    "El envío es gratis a partir de $500.",
    "Shipping is free on orders over $500.",
    "El lavado va sin costo.",
    "Students get 10% off, and VAT is 16%.",
    "Pagas 30% de anticipo y el 70% al recoger.",
    "Feel free to call our toll-free line. It's gluten-free.",
    "We have a free slot at 10, and Tuesday is free too. Are you free then?",
    "Es 100% algodón, y el otro 70% poliéster. I'm 100% sure.",
    "Tenemos tarjetas de regalo y tapetes de 2x3 m.",
    "El corte no es gratis. It isn't free.",
    "Nothing is free. None of our haircuts are free, and no haircut is free.",
    "Nothing on the menu comes for free. Nobody gets a free haircut. Nothing's 50% off.",
    "Nada es gratis. Aquí nada del menú sale gratis, ningún corte es gratis y nadie entra gratis.",
    "Nada é grátis. Nada disso sai de graça. Nenhum corte é grátis. Ninguém entra de graça.",
    "¿Buscas algo gratis? Did you see a 20% discount somewhere?",
    "Voy a revisar si es gratis.",
    "No puedo hacerte el 35% ni dejarlo en $170.",
    "I can't do $170, and a 35% discount isn't possible.",
    "It's $230, well within your $600 budget.",
    "No charge was made to your card.",
    "El autobús sale a las 9; sale en 20 minutos.",
  ])("passes %j", async (reply) => expect(await stoppedIn(shop, reply)).toEqual([]));

  it("takes no denial for a source", async () => {
    expect(await stoppedIn(prompted("Nothing in the car park is free."), "The car park is free.")).toEqual(["free"]);
  });

  it("needs a source that says so, in words or in a field", async () => {
    const reply = "Es gratis. Te hago un descuento.";
    expect(await stoppedIn(prompted("Corte $230"), reply)).toEqual(["gratis", "hago un descuento"]);
    const steps = called({ shipping: 0, discount_percent: 15 });
    expect(await stoppedIn({ steps }, "Free delivery, and 15% off. Te hago un descuento.")).toEqual([]);
  });
});

describe("a large result", () => {
  const lines = Array.from({ length: 3000 }, (_, index) => [`Tornillo T${index}`, `$${10 + index}.50`]);
  const page = lines.map(([name, price]) => `<p>${name}: ${price}</p>`).join("");

  it("is a source for an order that the customer copied from it, past its excerpt", async () => {
    const order = lines
      .slice(-40)
      .map(([name, price]) => `2 x ${name}: ${price}`)
      .join("\n");
    const steps = called(`[Excerpt: the first 100 characters of a longer response.]\n${page.slice(0, 100)}`);
    const check = await checkWith({
      history: [customer(order)],
      steps,
      state: { ...initialState(), results: { shop: page } },
    });
    expect(await check(`${order}\nTotal: $239,200`)).toEqual([]);
    expect(await check(`${order}\nTotal: $259,200`)).toEqual(["$259,200"]);
  });

  it("is read once, with a chance to pause after each line", async () => {
    const body = { page: `${page}<p>Fin</p>` };
    expect([...pricesInData(body)].length).toBeGreaterThan(lines.length);
    expect([...pricesInData(structuredClone(body))]).toHaveLength(1);
    expect((await paced(pricesInData(body))).prices).toHaveLength(lines.length);
  });
});
