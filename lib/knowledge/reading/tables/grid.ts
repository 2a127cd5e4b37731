/** What every format knows about a table's cell. A merged cell repeats its text in each place that it covers. */
export type Cell = {
  text: string;
  /** The rest of the cell on its left. */
  spans?: boolean;
  /** The rest of the cell above. */
  continues?: boolean;
  /** In bold, which hints at a header or a category. */
  strong?: boolean;
  /** Which background it has, if any. */
  fill?: number;
  /** The format itself says that it is a header. */
  heads?: boolean;
  /** Crossed-out text was taken out of it. */
  struck?: boolean;
  /** The rows of a table inside it. */
  inner?: string[];
};
export type Row = Cell[];

/** As a reader hands it over, gaps and all. */
export type Grid = ((Cell | undefined)[] | undefined)[];

export const toCells = (texts: string[]): Row => texts.map((text) => ({ text }));

const holds = ({ text, inner }: Cell) => Boolean(text || inner?.length);

/** Each cell that has something, once. */
export const cellsOf = (row: Row = []) => row.filter((cell) => holds(cell) && !cell.spans);
export const textsOf = (row?: Row) => cellsOf(row).map(({ text }) => text);
export const firstColumn = (row: Row = []) => row.findIndex(holds);

export const isBlank = (row?: Row) => firstColumn(row) === -1;
/** A row with only one cell: a title, a category, a note or an item with no price. */
export const isLone = (row?: Row) => cellsOf(row).length === 1 && !row?.some(({ inner }) => inner?.length);
export const isWide = (row?: Row) => !isBlank(row) && !isLone(row);

/** «Sucursal: | Norte». */
export const isLabelled = (row?: Row) => Boolean(textsOf(row)[0]?.endsWith(":"));

export const isStrong = (row: Row) => cellsOf(row).every(({ strong, heads }) => strong || heads);
export const isCapitals = (row: Row) => textsOf(row).every((text) => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text));

export const share = <Item>(items: Item[], test: (item: Item) => unknown): number =>
  items.filter(test).length / (items.length || 1);
