/**
 * The words of a business's web pages. Each list holds patterns separated by white space, with `_` for a space. They are
 * matched in lower case and without accents, and the lists of all languages are read together.
 */
export const site = {
  /** What is written around a page's structured data. The price check must know the first five as columns. */
  labels: {
    product: "Product",
    name: "Name",
    price: "Price",
    currency: "Currency",
    description: "Description",
    options: "Options",
    availability: "Availability",
    from: "from",
    to: "to",
    per: "per",
    contact: "Contact and opening hours",
    notices: "Notices and terms",
    address: "Address",
    phone: "Phone",
    email: "Email",
    hours: "Opening hours",
  },
  /** By the names of schema.org. */
  availability: {
    instock: "In stock",
    outofstock: "Out of stock",
    soldout: "Sold out",
    preorder: "Pre-order",
    backorder: "On back order",
    madetoorder: "Made to order",
    limitedavailability: "Few left",
    instoreonly: "In store only",
    onlineonly: "Online only",
    discontinued: "Discontinued",
    reserved: "Reserved",
  },

  // Clutter.
  /** The whole text of a control that does something and tells nothing. */
  controls: String.raw`(?:skip|jump)_(?:to|navigation).* (?:back|scroll|go|return)_to_top (?:go_)?back top home menu close search loading
    add_(?:.*_)?to_(?:my_|your_)?(?:cart|bag|basket|wish_?list|list|compare|favou?rites|registry) quick_(?:view|add|shop|look|links)
    (?:buy|shop|order|book|apply|join|enrol+|start|subscribe|register|call|chat|try|donate|log_in)(?:_it)?_(?:now|here|online|today|live|all)
    (?:read|learn|see|view|show|load|find_out|discover|explore)_(?:more|less|all)(?:_\w+){0,2} (?:view|see)_(?:full_)?(?:details|product|cart|bag)
    (?:view|select|choose|sort)_(?:an?_)?(?:options?|size|colou?r) (?:sort|filter)(?:_by(?:_\w+)?)? filters clear_all compare
    (?:sign|log)_?(?:in|up|out)(?:_.{0,25})? (?:create_(?:an_)?|my_|your_)account register subscribe submit check_?out continue_shopping
    (?:your_|shopping_)?(?:cart|bag|basket)(?:_is_(?:currently_)?empty)? no_products_in_the_cart wish_?list
    share(?:_(?:this|on|via)(?:_\w+)?)? tweet pin_it copy(?:_link)? (?:print|edit|rate)(?:_this_\w+)? follow_us(?:_on_\w+)?
    facebook instagram twitter linkedin youtube pinterest tiktok previous(?:_\w+)? prev next(?:_(?:page|slide|post))? toggle_.*
    get_(?:started|in_touch)(?:_.{0,12})? (?:request|book|get|schedule)_an?_(?:free_)?(?:\w+_)?(?:demo|quote|call) contact_(?:us|sales)
    (?:talk|speak)_(?:to|with)_.{0,20} (?:write|add|leave)_(?:a|your)_review skip_\w+(?:_\w+)? (?:proceed|go)_to_(?:cart|checkout) (?:this_\w+_has_been_|item_)?added_to(?:_.{0,15})?
    (?:choose|select|change)_(?:your_)?(?:language|currency|country|region) (?:de|in)crease_quantity.* report(?:_abuse)? notify_me.* click_to_.{0,25}
    was_this_(?:\w+_)?helpful sponsored advertisement
    privacy_(?:policy|notice) terms_(?:of_(?:use|service)|(?:and_)?conditions) cookies?_(?:policy|settings|preferences)`,
  /** Starts a link that invites to go elsewhere. */
  invitations: String.raw`(?:explore|discover|compare|join|learn|find_out|get|see|view|browse|try|start|read|watch|chat|sign|log_?in|download|request|contact|check_out|follow|go_to|back_to|unlock|ask)\b`,
  /** Starts the title of a box that is about other things than the page. */
  asides: `(?:related|similar|recommended|sponsored)_(?:products|items|posts|articles|properties|listings|searches|for_you)
    you_(?:may|might)_(?:also_)?(?:like|be_interested|need) (?:customers|people|others)_(?:who|also|frequently) recently_viewed
    frequently_bought (?:pairs|goes)_well complete_(?:the|your)_look more_(?:items_)?to_(?:explore|consider) (?:keep|continue)_(?:exploring|browsing) (?:shop|view|see)_similar products_related
    (?:table_of_)?contents$ on_this_page$ in_this_article$ leave_a_(?:reply|comment)`,
  /** Anywhere in a notice about cookies, which a bakery's page does not say. */
  cookies: String.raw`(?:we|site|website)_uses?_(?:\w+_){0,3}cookies use_of_cookies (?:accept|reject|allow)_(?:all_)?cookies`,
  newsletter: "newsletter mailing_list stay_(?:up_to_date|in_the_(?:loop|know)) unsubscribe",
  rights: "all_rights_reserved ^copyright ^powered_by",
  /** What makes a line of a header or a footer worth keeping. */
  terms: String.raw`free_(?:\w+_){0,2}(?:shipping|delivery|returns) (?:shipping|delivery)_(?:is_)?free interest[-_]free minimum_order we(?:_are|.re|_will_be)_closed closed_(?:for|from|until)`,
  notFound: String.raw`(?:error_)?404$ (?:error_)?404\W+(?:page|not) error_404$ (?:page|product)_not_found not_found$`,
  needsScripts:
    "(?:enable|requires?|needs?|turn_on|without)_javascript javascript_(?:is|must|enabled|required) ^loading",

  // Prices.
  /** Comes before a price that no longer holds. */
  formerPrice: "was previously (?:original|old|previous)_price(?:_was)? compared?_(?:at|to)(?:_price)?",
  /** Stands beside a price and names nothing. */
  priceLabels:
    "(?:(?:regular|sale|unit|our|current|special)_)?price(?:_is)? from starting_at now only sale new each per total",
  /** Those of them that change what the price means. */
  priceBounds: "from starting_at",
  stock: String.raw`(?:\d+_)?in_stock(?:_\(\d+)? out_of_stock sold_out (?:currently_)?(?:un)?available pre-?order only_\d+_left`,

  // Opening hours and contact details.
  /** From Monday to Sunday. */
  days: [
    "mon(?:days?)?",
    "tue(?:s(?:days?)?)?",
    "wed(?:nesdays?)?",
    "thu(?:rs?(?:days?)?)?",
    "fri(?:days?)?",
    "sat(?:urdays?)?",
    "sun(?:days?)?",
  ],
  workdays: "weekdays m_?-_?f",
  weekends: "weekends?",
  everyDay: "every_?day daily 7_days(?:_a_week)?",
  /** Joins the ends of a span of days or of hours. */
  until: "to through thru until till",
  closed: "closed except",
  allDay: "24_?(?:hours|hrs?)",
  noon: "noon",
  midnight: "midnight",
  /** After a span of numbers that is not one of hours. */
  quantities: "days weeks months years minutes people guests business working dollars pounds euros",
  /** After an hour. */
  hourMarks: "hours hrs?",
  morning: String.raw`a\.?_?m\.?`,
  afternoon: String.raw`p\.?_?m\.?`,
  /** A street with its number. */
  streets: String.raw`\d+\w?,?_(?:[\w.'-]+_){1,4}(?:street|st|road|rd|avenue|ave|boulevard|blvd|lane|ln|drive|dr|way|square|place|highway|hwy|parkway|pkwy)\b
    p\.?o\.?_box_\d+`,
  addressLabels: "address location find_us visit_us",
  phoneLabels: "tel telephone phone call(?:_us)? whatsapp mobile",

  // What a site says of its business.
  home: "home homepage welcome",
  questions: "faqs? frequently_asked common_questions",
  kinds: {
    clinic:
      "clinics? dental dentists? dentistry patients? doctors? physiotherapy medical veterinary orthodontics appointments? treatments?",
    shop: "shop store cart basket shipping checkout returns in_stock",
    restaurant:
      "restaurant bistro pizzeria cuisine dishes starters desserts chef book_a_table take_?away our_menu brunch",
    estate_agency:
      "real_estate estate_agents? realty realtors? properties for_(?:sale|rent) lettings apartments bedrooms mortgages?",
  },
};
