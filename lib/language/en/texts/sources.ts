export const sources = {
  theSource: "The site",
  address: "Enter the site's address, such as myshop.com.",
  tooMany: "An agent can learn from up to {max} sites. Remove one first.",
  tooManyPages: "An agent's sites can have up to {max, number} pages in all. Lower the maximum of one of them.",
  movedAway: "The address now leads to another site, {host}. If that is yours, add it and remove this one.",
  standIn:
    "The site shows one and the same page everywhere, as when it is under maintenance. If it really has only that page now, remove it and add it again.",
  interrupted: "The server was interrupted while reading the site. Try again.",
  cutShort: "The site stopped answering partway. What could be read was updated, and nothing was removed.",
  doubted:
    "{count, plural, one {1 page seems} other {# pages seem}} to be gone, but the site may be failing, so nothing was removed. If the next update finds the same, it will be.",
  full: "The site has more pages than its maximum of {max, number}, so some were left out.",
  notLive:
    "The published version does not have this site. Publish it once, and later changes will go live by themselves.",
  note: "The site's changes, published automatically.",
  reasons: {
    gone: "The page does not exist.",
    forbidden: "The site refused access. It may ask to sign in, or block robots.",
    robots: "The site asks robots not to read this, in its robots.txt file.",
    noindex: "The page asks to be left out of search engines.",
    busy: "The site asked us to come back later.",
    status: "The site answered with error {status}.",
    empty: "The page has no text.",
    tooLarge: "It is too large to read.",
    notAPage: "It is neither a page nor a PDF.",
    elsewhere: "It leads to another site, {host}.",
  },
  email: {
    changes: "Pages changed: {changed}. New: {added}. Removed: {removed}.",
    failed: {
      subject: "{site} could not be read",
      advice: "The agent keeps what it knew, and will try again every day. See the details:",
    },
    waiting: {
      subject: "Changes to {site} are waiting for you",
      advice: "Customers get the earlier text, prices included, until you publish. Review the changes:",
    },
  },
} as const;
