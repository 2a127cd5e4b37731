import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { docxFile, pdfFile, pdfLine, pdfText, sheetOf, xlsxFile } from "@/e2e/support/documents";
import { index, passages } from "@/e2e/support/read-passages";

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

test.each([
  ["nested-table.docx", 4, "Envíos\nZona: Islas › Tarifa › Peso: Hasta 2 kg | Precio: 9 €"],
  ["numbered-list.docx", 2, expect.stringContaining("\n3. La electrónica")],
  ["struck.xlsx", 2, "Producto: Silla | Oferta: 59"],
  ["cell-links.xlsx", 2, "Plan: Pro | Precio: 25 | Pago: Pagar aquí (https://tienda.example/pagar/pro)"],
  ["coloured-categories.xlsx", 6, "Cabello › Servicio: Tinte | Precio: 40"],
  ["tight.pdf", 2, "Talla: Camisa | S: 120 | M: 125 | L: 130 | XL: 140"],
  ["merged-rows.pdf", 6, "Ciudad: Cusco | Habitación: Simple | Precio: 150"],
  ["two-tables.pdf", 4, "Sucursal Norte › Servicio: Corte | Precio: $250"],
  ["justified-columns.pdf", 2, expect.stringMatching(/^Las devoluciones se aceptan durante .* reflejado\.$/s)],
])("%s, as another program saved it", async (name, count, one) => {
  const found = await passages(name, fixture(name));
  expect(found).toContainEqual(one);
  expect(found).toHaveLength(count);
});

describe("a workbook", () => {
  test("leaves out struck words and hidden rows, says so, and keeps what only a filter hides", async () => {
    const file = fixture("hidden-and-filtered.xlsx");
    expect((await passages("a.xlsx", file)).slice(0, 4)).toEqual([
      "Sheet1 › Producto: Silla | Precio: 59",
      "Sheet1 › Producto: Mesa | Precio: 200 | Pago: Pagar (https://example.com/m)",
      "Filtro › Pasillo: A | Estantes: 1",
      "Filtro › Pasillo: B | Estantes: 2",
    ]);
    expect((await index("a.xlsx", file)).summary.warning?.en).toBe("Hidden rows were left out: Sheet1!3.");
  });

  test.each([
    [45.5, "£#,##0.00", "£45.50"],
    [45, "S/ 0.00", "S/ 45.00"],
    [12, "0.00 USD", "12.00 USD"],
    [30, 'General" €"', "30 €"],
    [0.15, "0 %", "15 %"],
    [1.005, "0.00", "1.01"],
    [45717, "mmm-yy", "2025-03"],
    [45717, '"Hasta el "dd/mm/yyyy', "Hasta el 2025-03-01"],
    ["A1", '"Ref. "@', "Ref. A1"],
    ["secret", ";;;", ""],
  ])("shows %s in the format %s", async (v, z, shown) => {
    const sheet = sheetOf([
      ["Item", "Value", "Stock"],
      ["Tea", { t: typeof v === "string" ? "s" : "n", v, z }, 1],
    ]);
    expect(await passages("a.xlsx", xlsxFile({ A: sheet }))).toEqual([
      `Item: Tea | ${shown && `Value: ${shown} | `}Stock: 1`,
    ]);
  });
});

describe("a Word document", () => {
  const run = (text: string, font = "") => `<w:r><w:rPr>${font}</w:rPr><w:t>${text}</w:t></w:r>`;

  test("leaves out what is hidden, by itself or through a style", async () => {
    const styles = `<w:style w:styleId="Base"><w:rPr><w:vanish/></w:rPr></w:style>
      <w:style w:styleId="Note"><w:basedOn w:val="Base"/></w:style>`;
    const body = `<w:p>${run("Cost 20. ", "<w:vanish/>") + run("80 ", "<w:dstrike/>") + run("59 &amp; up.")}</w:p>
      <w:p><w:pPr><w:pStyle w:val="Note"/></w:pPr>${run("Internal. ") + run("Seen.", '<w:vanish w:val="0"/>')}</w:p>`;
    expect(await passages("a.docx", docxFile(body, { styles }))).toEqual(["59 & up.", "Seen."]);
  });

  test("reads prices that are lined up with tabs or dots as a table", async () => {
    const line = (text: string) =>
      `<w:p>${text
        .split("\t")
        .map((piece) => run(piece))
        .join("<w:r><w:tab/></w:r>")}</w:p>`;
    const lines = ["Sur", "Corte\t\t$200", "Tinte\t$400", "Norte", "Corte ...... $250", "Tinte……$450"];
    expect(await passages("a.docx", docxFile([...lines, "a)\tCon cita.", "b)\tSin cita."].map(line).join("")))).toEqual(
      [
        "Sur › Corte | $200",
        "Sur › Tinte | $400",
        "Norte › Corte | $250",
        "Norte › Tinte | $450",
        "a) Con cita.",
        "b) Sin cita.",
      ],
    );
  });

  test("numbers a list as Word does, across other paragraphs", async () => {
    const level = (at: number, start: number, format: string, text: string) =>
      `<w:lvl w:ilvl="${at}"><w:start w:val="${start}"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
    const numbering = `<w:abstractNum w:abstractNumId="0">
      ${level(0, 3, "upperRoman", "%1.") + level(1, 1, "lowerLetter", "%2)")}</w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;
    const item = (at: number, text: string) =>
      `<w:p><w:pPr><w:numPr><w:ilvl w:val="${at}"/><w:numId w:val="1"/></w:numPr></w:pPr>${run(text)}</w:p>`;
    const body = `${item(0, "A.") + item(1, "B.")}<w:p>${run("Aside.")}</w:p>${item(0, "C.") + item(1, "D.")}`;
    expect(await passages("a.docx", docxFile(body, { numbering }))).toEqual([
      "III. A.\na) B.",
      "Aside.",
      "IV. C.\na) D.",
    ]);
  });
});

describe("a page", () => {
  const sheet = `<style>.old, #cost { display: none } .old.on { display: block } .was { text-decoration: line-through }
    @media (max-width: 600px) { .wide { display: none } } a:hover::after { display: none }</style>`;
  const read = (attributes: string) => passages("a.html", `${sheet}<p>Now 4.</p><div ${attributes}>Then 5.</div>`);

  test.each([
    'style="DISPLAY : none !important"',
    'style="visibility:hidden"',
    'style="opacity:0"',
    'style="font-size:0"',
    'style="position:absolute; left:-9999px"',
    'style="height:0; overflow:hidden"',
    'style="text-decoration:line-through"',
    "class=old",
    "id=cost",
    "class=was",
    "class=d-none",
  ])("leaves out %s", async (attributes) => expect(await read(attributes)).toEqual(["Now 4."]));

  test.each([
    'class="old on"',
    "class=wide",
    'class="hidden md:block"',
    'class=accordion-body style="display:none"',
    "role=tabpanel hidden",
  ])("keeps %s", async (attributes) => expect(await read(attributes)).toEqual(["Now 4.", "Then 5."]));

  test.each([
    ["<span>19</span><span class=price__cents>99</span>", "$19.99"],
    ['19<small style="vertical-align: super">99</small>', "$19.99"],
    ["19<small>99</small>", "$19.99"],
    ["19.<span class=a-price-fraction>99</span>", "$19.99"],
    ["<span>19</span><span>99</span>", "$1999"],
  ])("reads the cents in %s", async (html, shown) => expect(await passages("a.html", `<p>$${html}`)).toEqual([shown]));

  test("keeps a list's numbers, a cell's link, and a table's columns around a hidden one", async () => {
    const html = `<ol start=3><li>Three.<ol type=a><li>Sub.</ol><li><p>Four.</ol>
      <table><tr><th>Item<th hidden>Cost<th>Pay<tr><td>Tea<td hidden>1<td><a href="https://example.com/t">Here</a>
      <tr><td><s>Milk</s><td hidden>1<td>2</table>`;
    expect(await passages("a.html", html)).toEqual([
      "3. Three.\na. Sub.\n4. Four.",
      "Item: Tea | Pay: Here (https://example.com/t)",
    ]);
  });
});

describe("a PDF", () => {
  const left = ["Orders to the mainland take two", "working days and cost five euros,", "unless they are large."];
  const right = ["Returns are accepted for thirty", "days with the receipt, and are", "refunded to the same card."];
  const column = (lines: string[], x: number) => lines.map((text, at) => pdfText(text, x, 700 - at * 13));
  const [first, second] = [column(left, 50), column(right, 320)];

  test.each([
    ["one after the other", [...first, ...second]],
    ["line by line", first.map((line, at) => line + second[at])],
  ])("reads two columns that were drawn %s", async (_, lines) =>
    expect(await passages("a.pdf", pdfFile([lines.join("")]))).toEqual([left.join(" "), right.join(" ")]),
  );

  test("keeps the halves of a menu apart", async () => {
    const half = (x: number, title: string, items: string[]) =>
      pdfText(title, x, 720, 11, "B") +
      items.map((item, at) => pdfText(item, x, 700 - at * 15) + pdfText(`$${at + 1}`, x + 180, 700 - at * 15)).join("");
    const page = half(50, "Starters", ["Soup", "Salad"]) + half(320, "Desserts", ["Flan", "Pie"]);
    expect(await passages("a.pdf", pdfFile([page]))).toEqual([
      "Starters › Soup | $1",
      "Starters › Salad | $2",
      "Desserts › Flan | $1",
      "Desserts › Pie | $2",
    ]);
  });

  test("reads a form's values beside their labels, and a link's address", async () => {
    const annotations = `<< /Subtype /Widget /FT /Tx /T (a) /V ($450) /Rect [150 694 300 714] >>
      << /Subtype /Widget /FT /Tx /T (b) /V (Cost 20) /F 2 /Rect [150 594 300 614] >>
      << /Subtype /Link /A << /S /URI /URI (https://example.com/pay) >> /Rect [50 646 100 662] >>`;
    const page = pdfText("Pay here", 50, 650) + pdfText("Price:", 50, 700);
    expect((await passages("a.pdf", pdfFile([page], "", annotations))).join("\n").split("\n")).toEqual([
      "Pay here (https://example.com/pay)",
      "Price: $450",
    ]);
  });

  test("leaves out what a line crosses, and not what it underlines", async () => {
    const page = pdfText("Was $500 now $400.", 50, 700) + pdfLine(74, 703.5, 99, 703.5) + pdfLine(124, 698, 150, 698);
    expect(await passages("a.pdf", pdfFile([page]))).toEqual(["Was now $400."]);
  });

  test.each([3, 5.5])("keeps cents that are raised by %s points apart from the units", async (rise) => {
    const page = pdfText("$59", 50, 700) + pdfText("99", 68.4, 700 + rise, 7) + pdfText("each.", 79, 700);
    expect(await passages("a.pdf", pdfFile([page]))).toEqual(["$59.99 each."]);
  });

  test("reads Chinese in a font that is not embedded", async () => {
    const hex = Buffer.from("运费五十元。", "utf16le").swap16().toString("hex");
    expect(await passages("a.pdf", pdfFile([`BT /C 12 Tf 50 700 Td <${hex}> Tj ET`]))).toEqual(["运费五十元。"]);
  });
});
