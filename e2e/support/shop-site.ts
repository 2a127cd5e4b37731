import type { IncomingMessage } from "node:http";
import { setTimeout } from "node:timers/promises";
import type { SourceView } from "@/lib/knowledge/sources/views";
import { type Api, ok } from "./api";
import { pdfFile, pdfText } from "./documents";
import { listen } from "./http";

export type Product = { name: string; path: string; price: number };
export type Served = { status?: number; headers?: Record<string, string>; body?: string | Buffer };
type Override = (url: URL, request: IncomingMessage) => Served | undefined | Promise<Served | undefined>;

export const SHOP_NAME = "Casa Olivo";

const THINGS = "Lámpara Silla Mesa Espejo Alfombra Jarrón Estantería Banco Perchero Cojín".split(" ");
const SYLLABLES = "ba ce di fo gu la me ni po ru sa te vi zo".split(" ");
const MATERIALS = [
  "roble macizo",
  "haya vaporizada",
  "ratán trenzado",
  "hierro forjado",
  "lino lavado",
  "barro cocido",
];
const ROOMS = ["el salón", "la entrada", "el dormitorio", "una terraza cubierta", "el despacho"];
const MONTHS = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre".split(" ");
const QUESTIONS = {
  "¿Cuánto tarda un pedido?": "Los pedidos llegan en tres días laborables a toda la península.",
  "¿Puedo devolver un producto?": "Tienes treinta días para devolver cualquier producto sin usar.",
  "¿Montáis los muebles?": "Sí, nuestro equipo monta los muebles el día de la entrega.",
};
const MENU = {
  "/": "Inicio",
  "/tienda": "Tienda",
  "/envios": "Envíos",
  "/preguntas": "Preguntas",
  "/contacto": "Contacto",
};
/** The menu's pages and the PDF. */
const OTHER_PAGES = Object.keys(MENU).length + 1;

export const euros = (price: number) => `${price.toFixed(2).replace(".", ",")} €`;

/** No two have the same model name or price. */
function productAt(index: number): Product {
  const word = [1, 14, 196]
    .map((step, place) => SYLLABLES[(Math.floor(index / step) + index * place * 2) % 14])
    .join("");
  const name = `${THINGS[index % THINGS.length]} ${word.charAt(0).toUpperCase()}${word.slice(1)}`;
  return { name, path: `/productos/${word}`, price: 39.9 + index * 3 };
}

const links = (entries: [string, string][]) =>
  `<ul>${entries.map(([href, label]) => `<li><a href="${href}">${label}</a></li>`).join("")}</ul>`;

/** A page of the shop, with its menu, cookie notice and footer. */
export function shopPage(title: string, main: string, data?: object): string {
  const json = data && JSON.stringify({ "@context": "https://schema.org", ...data });
  return `<!doctype html><html lang="es"><head><meta charset="utf-8"><title>${title} | ${SHOP_NAME}</title>
<meta name="theme-color" content="#4d7c0f"><meta property="og:site_name" content="${SHOP_NAME}">
${json ? `<script type="application/ld+json">${json}</script>` : ""}</head><body>
<header><a href="/">${SHOP_NAME}</a><nav>${links(Object.entries(MENU))}</nav></header>
<div id="cookie-notice"><p>Usamos cookies propias y de terceros para mejorar tu experiencia.</p><button>Aceptar</button></div>
<main><h1>${title}</h1>${main}</main>
<footer><p>Horario: de lunes a viernes de 10:00 a 20:00. Sábados de 10:00 a 14:00.</p>
<p>Calle del Olivar 12, 28012 Madrid · <a href="tel:+34910000000">+34 910 00 00 00</a></p></footer></body></html>`;
}

function productPage({ name, price }: Product, index: number): string {
  const description = `${name}, de ${MATERIALS[index % MATERIALS.length]}, se hace a mano y queda bien en ${ROOMS[index % ROOMS.length]}.`;
  const offers = {
    "@type": "Offer",
    price: price.toFixed(2),
    priceCurrency: "EUR",
    availability: "https://schema.org/InStock",
  };
  const main = `<p class="price">${euros(price)}</p><p>En stock</p><p>${description}</p><button>Añadir al carrito</button>`;
  return shopPage(name, main, { "@type": "Product", name, description, offers });
}

/** Each month leads to the next, to the one before and to its days, for ever. */
function calendarPage({ searchParams }: URL): string {
  const [year = 2027, month = 1, day] = searchParams.get("fecha")?.split("-").map(Number) ?? [];
  const at = (months: number) =>
    `/agenda?fecha=${new Date(Date.UTC(year, month - 1 + months)).toISOString().slice(0, 7)}`;
  const days = Array.from({ length: 28 }, (_, index): [string, string] => [`${at(0)}-${index + 1}`, `${index + 1}`]);
  const title = `Talleres: ${day ?? ""} ${MONTHS[month - 1]} de ${year}`;
  return shopPage(title, `<p>No hay talleres.</p>${links([[at(1), "Siguiente"], [at(-1), "Anterior"], ...days])}`);
}

const html = (body: string): Served => ({ body, headers: { "content-type": "text/html; charset=utf-8" } });

/**
 * A Spanish shop of `pages` pages, one of them a PDF, with a sitemap and a robots.txt. Change a product's `price`, or take
 * it out of `products`, and the site follows. With `calendar`, the home page also leads to endless months.
 */
export async function startShopSite({ pages = 60, calendar = false } = {}) {
  const products = Array.from({ length: pages - OTHER_PAGES }, (_, index) => productAt(index));
  const requests: string[] = [];
  let override: Override | undefined;

  function serve(url: URL): Served {
    const index = products.findIndex(({ path }) => path === url.pathname);
    if (products[index]) return html(productPage(products[index], products[index].path.charCodeAt(11)));
    switch (url.pathname) {
      case "/robots.txt":
        return { body: `User-agent: *\nDisallow: /privado\nSitemap: ${url.origin}/sitemap.xml\n` };
      case "/sitemap.xml": {
        const entries = [...Object.keys(MENU), ...products.map(({ path }) => path)];
        const body = `<urlset>${entries.map((path) => `<url><loc>${url.origin}${path}</loc></url>`).join("")}</urlset>`;
        return { body, headers: { "content-type": "application/xml" } };
      }
      case "/": {
        const more = links([["/garantia.pdf", "Garantía"], ...(calendar ? [["/agenda", "Talleres"]] : [])] as [
          string,
          string,
        ][]);
        const main = `<p>Muebles y decoración hechos a mano en Madrid desde 1987.</p>${more}`;
        const address = { "@type": "PostalAddress", streetAddress: "Calle del Olivar 12", addressCountry: "ES" };
        const openingHours = ["Mo-Fr 10:00-20:00", "Sa 10:00-14:00"];
        return html(shopPage("Muebles artesanos", main, { "@type": "Store", name: SHOP_NAME, address, openingHours }));
      }
      case "/tienda":
        return html(
          shopPage("Tienda", `<p>Todo nuestro catálogo.</p>${links(products.map(({ path, name }) => [path, name]))}`),
        );
      case "/envios":
        return html(shopPage("Envíos", "<p>El envío a la península cuesta 4,95 €. No enviamos a Canarias.</p>"));
      case "/preguntas": {
        const answers = Object.entries(QUESTIONS).map(([question, answer]) => `<h2>${question}</h2><p>${answer}</p>`);
        return html(shopPage("Preguntas frecuentes", answers.join("")));
      }
      case "/contacto":
        return html(
          shopPage(
            "Contacto",
            '<p>Escríbenos a <a href="mailto:hola@casaolivo.example">hola@casaolivo.example</a>.</p>',
          ),
        );
      case "/garantia.pdf": {
        const body = pdfFile([pdfText("Todos los muebles tienen cinco años de garantía contra la carcoma.", 72, 700)]);
        return { body, headers: { "content-type": "application/pdf" } };
      }
      default:
        return calendar && url.pathname === "/agenda" ? html(calendarPage(url)) : { status: 404 };
    }
  }

  const server = await listen(async (request, response) => {
    const url = new URL(request.url ?? "/", `http://${request.headers.host}`);
    requests.push(url.pathname + url.search);
    const { status = 200, headers, body } = (await override?.(url, request)) ?? serve(url);
    response.writeHead(status, headers).end(body);
  });
  return {
    ...server,
    products,
    /** The path and query of each request so far. */
    requests,
    /** Answers in the shop's place wherever it returns something. With no argument, the shop is itself again. */
    override(answer?: Override) {
      override = answer;
    },
  };
}

export type ShopSite = Awaited<ReturnType<typeof startShopSite>>;

/** The source once its crawl has ended. */
export async function crawled(api: Api, agentId: string, sourceId: string): Promise<SourceView> {
  for (;;) {
    const source = await ok(api.get<SourceView>(`/agents/${agentId}/sources/${sourceId}`));
    if (source.status !== "processing") return source;
    await setTimeout(100);
  }
}
