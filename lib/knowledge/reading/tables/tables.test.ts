import { describe, expect, test } from "vitest";
import { passages } from "@/e2e/support/read-passages";
import { inEveryFormat } from "@/e2e/support/table-files";

const cases: Record<string, [sketch: string, rows: string[]]> = {
  "two tables, each under its title": [
    "Sucursal Centro\nServicio|Precio\nCorte|$300\n\nSucursal Norte\nServicio|Precio\nCorte|$250",
    ["Sucursal Centro › Servicio: Corte | Precio: $300", "Sucursal Norte › Servicio: Corte | Precio: $250"],
  ],
  "categories with nothing to set them off": [
    "Servicio|Precio\nDamas|\nCorte|350\nCaballeros|\nCorte|180",
    ["Damas › Servicio: Corte | Precio: 350", "Caballeros › Servicio: Corte | Precio: 180"],
  ],
  "a first category above the header": [
    "Women\nService|Price\nCut|35\nMen|<\nCut|18",
    ["Women › Service: Cut | Price: 35", "Men › Service: Cut | Price: 18"],
  ],
  "a cell merged over several rows": [
    "Ciudad|Tipo|Precio\nLima|Simple|120\n^|Doble|180\nCusco|Simple|150",
    [
      "Ciudad: Lima | Tipo: Simple | Precio: 120",
      "Ciudad: Lima | Tipo: Doble | Precio: 180",
      "Ciudad: Cusco | Tipo: Simple | Precio: 150",
    ],
  ],
  "questions with no header": [
    "¿Envían a Canarias?|No, solo a la península.\n¿Aceptan tarjeta?|Sí, todas.",
    ["¿Envían a Canarias? | No, solo a la península.", "¿Aceptan tarjeta? | Sí, todas."],
  ],
  "names down the side": [
    "Name|Sun Garage\nPhone|555 0100\nHours|9 to 6",
    ["Name | Sun Garage", "Phone | 555 0100", "Hours | 9 to 6"],
  ],
  "no header, and a first price in words": [
    "Diagnóstico|Sin costo\nAceite|45\nFrenos|120",
    ["Diagnóstico | Sin costo", "Aceite | 45", "Frenos | 120"],
  ],
  "a second table with other names": [
    "Servicio|Precio\nLimpieza|40\nEmpaste|65\n\nCiudad|Días de entrega\nLima|2",
    ["Servicio: Limpieza | Precio: 40", "Servicio: Empaste | Precio: 65", "Ciudad: Lima | Días de entrega: 2"],
  ],
  "other names with no gap above them": [
    "Producto|Chico|Grande\nCafé|30|45\nTé|25|35\nPasteles|Rebanada|Entero\nQueso|60|520",
    [
      "Producto: Café | Chico: 30 | Grande: 45",
      "Producto: Té | Chico: 25 | Grande: 35",
      "Pasteles: Queso | Rebanada: 60 | Entero: 520",
    ],
  ],
  "a row of words where plans are compared": [
    "Plan|Básico|Pro\nPrecio|10|20\nSoporte|Correo|Chat\nPeso|1 kg|2 kg\nUsuarios|1|5",
    [
      "Plan: Precio | Básico: 10 | Pro: 20",
      "Plan: Soporte | Básico: Correo | Pro: Chat",
      "Plan: Peso | Básico: 1 kg | Pro: 2 kg",
      "Plan: Usuarios | Básico: 1 | Pro: 5",
    ],
  ],
  "plain categories under ones in capitals": [
    "Servicio|Precio\nPERROS|\nChico|\nBaño|20\nGrande|\nBaño|35\nGATOS|\nCorte|\nBaño|25",
    [
      "PERROS › Chico › Servicio: Baño | Precio: 20",
      "PERROS › Grande › Servicio: Baño | Precio: 35",
      "GATOS › Servicio: Corte",
      "GATOS › Servicio: Baño | Precio: 25",
    ],
  ],
  "a category in the corner of each header": [
    "Damas|Precio\nCorte|350\nCaballeros|Precio\nCorte|180",
    ["Damas: Corte | Precio: 350", "Caballeros: Corte | Precio: 180"],
  ],
  "the shop's details under its prices": [
    "Producto|Precio\nPan|2\nLeche|3\n\nTeléfono|555 0100\nHorario|De 8 a 20",
    ["Producto: Pan | Precio: 2", "Producto: Leche | Precio: 3", "Teléfono | 555 0100", "Horario | De 8 a 20"],
  ],
  "a header of three levels": [
    "Room|Low|<|<|<|High|<\n^|Week|<|End|<|Any|<\n^|Adult|Child|Adult|Child|Adult|Child\nSuite|1|2|3|4|5|6",
    [
      "Room: Suite | Low Week Adult: 1 | Low Week Child: 2 | Low End Adult: 3 | Low End Child: 4 | High Any Adult: 5 | High Any Child: 6",
    ],
  ],
  "quantities as names": [
    "Cantidad|100|250\nTarjetas|18|32\nFolletos|40|75",
    ["Tarjetas | Cantidad 100: 18 | Cantidad 250: 32", "Folletos | Cantidad 100: 40 | Cantidad 250: 75"],
  ],
  "a plan called Free": [
    "Feature|Free|Pro\nUsers|1|10\nExport|No|Yes",
    ["Feature: Users | Free: 1 | Pro: 10", "Feature: Export | Free: No | Pro: Yes"],
  ],
  "two lists side by side": [
    "Starters||Desserts|\nSoup|$5|Flan|$4\nSalad|$7|Pie|$6",
    ["Starters › Soup | $5", "Starters › Salad | $7", "Desserts › Flan | $4", "Desserts › Pie | $6"],
  ],
};

describe.each(Object.entries(cases))("%s", (_, [sketch, rows]) => {
  test.each(Object.entries(inEveryFormat(sketch)))("%s", async (name, content) =>
    expect(await passages(name, content)).toEqual(rows),
  );
});

test.each([
  ["only figures", "Tarjetas,18,32\nFolletos,40,75", ["Tarjetas | 18 | 32", "Folletos | 40 | 75"]],
  ["only words", "Ana,Ventas,Madrid\nLuis,Soporte,Lima", ["Ana | Ventas | Madrid", "Luis | Soporte | Lima"]],
  [
    "a second table whose first row may be anything",
    "Item,Price\nTea,1\n\nAisle,Shelves\nToys,2",
    ["Item: Tea | Price: 1", "Aisle | Shelves", "Toys | 2"],
  ],
  [
    "codes that some items lack",
    "Code,Item,Price\nA1,Tea,1\n,Milk,2",
    ["Code: A1 | Item: Tea | Price: 1", "Item: Milk | Price: 2"],
  ],
])("no name or value is invented for %s", async (_, text, rows) => expect(await passages("a.csv", text)).toEqual(rows));

test.each([
  ["a title", "Sucursal Norte,\n,\nItem,Price\nTea,1", ["Sucursal Norte\nItem: Tea | Price: 1"]],
  ["an export's comments", "# Source: Shop\nItem,Price\nTea,1", ["# Source: Shop", "Item: Tea | Price: 1"]],
  [
    "titles in two cells",
    "Branch:,North\nItem,Price\nTea,1\nBranch:,South\nItem,Price\nTea,2",
    ["Branch: North › Item: Tea | Price: 1", "Branch: South › Item: Tea | Price: 2"],
  ],
  [
    "prices before names",
    "Price,Item\n,Hot\n1,Tea\n,Cold\n2,Tea",
    ["Hot › Price: 1 | Item: Tea", "Cold › Price: 2 | Item: Tea"],
  ],
  ["a group's name repeated", "Item,Price,Price\nItem,Hot,Cold\nTea,1,2", ["Item: Tea | Price Hot: 1 | Price Cold: 2"]],
])("a CSV with %s", async (_, text, rows) => expect(await passages("a.csv", text)).toEqual(rows));

test.each([
  ["Wings,6 pcs,12 pcs", "Wings: BBQ | 6 pcs: 9 | 12 pcs: 16"],
  [",,\nBeer,Half,Pint", "Beer: BBQ | Half: 9 | Pint: 16"],
  ["Distrito,Días hábiles,", "BBQ | 9 | 16"],
  ["Tours,Local,Foreigner", "BBQ | 9 | 16"],
  ["Special,Ask,Sold out", "Pizza: BBQ | Medium: 9 | Large: 16"],
  ["Special,Seasonal,Seasonal", "Pizza: BBQ | Medium: 9 | Large: 16"],
  ["Special,From 10,From 15", "Pizza: BBQ | Medium: 9 | Large: 16"],
  ["Special,Depende del tamaño,", "Pizza: BBQ | Medium: 9 | Large: 16"],
])("the row under «%s», among prices", async (row, last) =>
  expect((await passages("a.csv", `Pizza,Medium,Large\nHam,12,18\nTuna,13,19\n${row}\nBBQ,9,16`)).at(-1)).toBe(last),
);

test.each([
  ["a.csv", 'Item,Price\n"Cut\nDye","10\n200"\n"Gel\nnails",8'],
  ["a.md", "|Item|Price|\n|-|-|\n|Cut<br>Dye|10<br>200|\n|Gel<br>nails|8|"],
  ["a.html", "<table><tr><td>Item<td>Price<tr><td><p>Cut</p><p>Dye</p><td>10<br>200<tr><td>Gel<br>nails<td>8</table>"],
])("amounts on the lines of one cell stay apart in %s", async (name, text) =>
  expect(await passages(name, text)).toEqual(["Item: Cut / Dye | Price: 10 / 200", "Item: Gel nails | Price: 8"]),
);

test("a bold line names its table across a sentence", async () => {
  const text = "**Norte**\n\nAbre a las 9.\n\n|Item|Price|\n|-|-|\n|Tea|~~2~~ 1|";
  expect(await passages("a.md", text)).toEqual(["Norte\nAbre a las 9.", "Norte › Item: Tea | Price: 1"]);
});
