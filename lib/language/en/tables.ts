/** A CSV does not say whether its first row is a header, so its words have to. Singular, and without accents. */
export const tables = {
  quantities: `kg km quantity qty unit piece weight size people guest night day hour month term age volume distance
    gram pound lb oz liter litre meter metre mile minute session copy license seat pc`,
  prices: "total subtotal price cost rate fee amount msrp surcharge charge deposit fare euro dollar usd eur gbp",
  /** Any other word that names a column. */
  columns: `product service item name description detail code reference number category type class model brand colour package
    treatment course dish drink ingredient allergen room vehicle feature option level activity tier discount tax vat
    currency value payment method availability status duration length time date opening closing start end season year week
    delivery shipping return warranty zone city country state destination origin branch store address location phone email
    contact website link url question answer topic title subject note comment condition requirement policy field key label
    information info content text definition issue problem solution cause step action role position department manager
    specialty doctor supplier vendor company capacity minimum maximum min max language`,
  servings:
    "small medium regular large single double half whole full slice glass pint pitcher bottle cup bowl dozen box",
  /** Makes up a title that tells no table from another. */
  titles: "list table catalog catalogue price pricing rate current",
  // The rest are patterns, with `_` for a space. They stand for a value: as a whole cell, anywhere in it, at its start.
  wholeValues: "yes no true false",
  values: `free no_(?:charge|cost) complimentary (?:on|upon)_request call(?:_us)?$ ask contact_us varies market_price tb[acd] poa
    sold_out closed unlimited coming_soon`,
  openingValues: "(?:not_)?included",
};
