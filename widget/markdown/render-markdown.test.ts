import fc from "fast-check";
import { expect, it } from "vitest";
import { mayBeMarkdown, renderPlain } from "./plain-text";
import { renderMarkdown } from "./render-markdown";

/** What the elements show, with every tag but the paragraph's. */
function shown(text: string, literal?: number[]): string {
  const element = (tag: string, props: object | null, ...children: unknown[]) => {
    const inner = children.flat(20).join("");
    return tag === "p" ? inner : `<${tag}${props && "href" in props ? ` ${props.href}` : ""}>${inner}`;
  };
  return renderMarkdown<string>(element, text, literal).join("");
}

it.each([
  "El envío tarda 3~5 días y cuesta 10~15 €.",
  "Envío normal (~$8) o exprés (~$20).",
  "Son 2*15 + 3*20 = 90 €.",
  "(2+1)*15 + 3*$20 + 5€*2 + 2**3 + 4**2",
  "120*60*75, Kp*7x*Q2 y a***z@e***e.example",
  "Precio 10€*, envío 5€*.",
  "Tel. ***-***-1234, nacida el **/**/1990",
  ">50 €: gratis",
  "[Básico]: 20€",
  "Marca *123*45# o *111#",
  "<b>HTML</b> &unknown; &constructor; &#99999999;",
])("shows «%s» as written", (text) => {
  expect(shown(text)).toBe(text);
});

it.each([
  ["**Total:** *hoy* ~~20~~ **2*15**€", "<strong>Total: <em>hoy <del>20 <strong>2*15€"],
  ["*10 €*, *5%*. y **20€**, ***ya***", "<em>10 €, <em>5%. y <strong>20€, <em><strong>ya"],
  ["[a][1]\n\n[1]: https://x.example", "<a https://x.example>a"],
  ["(*hoy*) y **A**mazon", "(<em>hoy) y <strong>Amazon"],
  ["`2*3 ~a~ &euro;`", "<code>2*3 ~a~ &euro;"],
  ["2\\*3 \\~5", "2*3 ~5"],
  ["https://x.example/~ana/a*b", "<a https://x.example/~ana/a*b>https://x.example/~ana/a*b"],
  ["9&euro; &#8364; &#x20AC; &iquest;Espa&ntilde;a? &Aacute; &amp;lt;", "9€ € € ¿España? Á &lt;"],
  ["|a|\n|-|\n|Pro<br>anual<BR />|", "<div><table><thead><tr><th>a<tbody><tr><td>Pro<br>anual<br>"],
])("formats «%s»", (text, expected) => {
  expect(shown(text)).toBe(expected);
});

it("shows the characters at the given offsets as they are, even in a link's address", () => {
  expect(shown("**_a_** [b](https://x.example/?c&d)", [2, 4, 32])).toBe("<strong>_a_ <a https://x.example/?c&d>b");
});

it.each([
  ["1. Ventas\n2. Soporte\n0. Volver", [1, 2, 0]],
  ["3) Ropa\n\n7) Libros", [3, 7]],
  ["1. a\n1. b\n1. c", [1, 2, 3]],
])("numbers the items of «%s»", (text, numbers) => {
  const values: unknown[] = [];
  renderMarkdown<unknown>((tag, props) => tag === "li" && values.push(Reflect.get(props ?? {}, "value")), text);
  expect(values).toEqual(numbers);
});

it("shows a text that is not taken for Markdown the same without the parser", () => {
  const tagged = (tag: string, _: object | null, ...children: unknown[]) =>
    `<${tag}>${children.flat(20).join("")}</${tag}>`;
  const pieces = [..."*_`~[]()<>|\\&@#-+=:.!;/$ \t\n\n\n", "Hola", "sí", "12", "www", "a.es", "https://", "1. ", "  "];
  const texts = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 7 }).map((chosen) => chosen.join(""));
  const plain = texts.filter((text) => text.trim() !== "" && !mayBeMarkdown(text));
  for (const text of fc.sample(plain, { seed: 1, numRuns: 5000 })) {
    expect(renderPlain(tagged, text).join(""), text).toBe(renderMarkdown(tagged, text).join(""));
  }
  expect(mayBeMarkdown("¡Hola! Abrimos de 9:00 a 18:00 (lunes-viernes).\n\nCuesta $15.000, o 12,50 €.")).toBe(false);
});
