export const platform = {
  noSuchRoute: "There is no such route. GET /api/v1/openapi.json lists them.",
  notARevision: "Expected a revision, such as 7.",
  notFound: "{thing} was not found.",
  invalidRequest: "The request is not valid.",
  fields: {
    name: "Enter a name.",
    email: "Enter an email address such as ana@example.com.",
    password: "Use at least {min} characters.",
    oneLine: "Paste the value on one line, without accents or special symbols.",
    url: "Enter a full address such as https://api.example.com, with no password or wildcard in it.",
  },
  database: {
    silent: "The database does not respond.",
    readOnly: "The database is read-only.",
  },
  unreachable: "The server could not be reached. Check your connection and try again.",
  unexpected: "Something went wrong on the server. Try again.",
  body: {
    tooLarge: "The request is larger than the limit of {size}.",
    tooSlow: "The request arrived too slowly. Check your connection and try again.",
    notJson: "{what} is not valid JSON. {why}",
    tooDeep: "{what} is nested more than {max} levels deep.",
    name: "The body",
    notAForm: "The upload is incomplete or is not a multipart form. Try again.",
    oneFile: "Send one file at a time.",
  },
  outbound: {
    failed: "The request failed: {message}",
    timedOut: "The request timed out after {seconds} s.",
    answered: "The server answered with status {status}.",
    notFollowed:
      "The server redirected to {origin}{pathname}. A tool follows no redirect to another site, nor one that would repeat a write: give it the final address.",
    badUrl: "The address must be a full http:// or https:// URL, with no user name or password in it.",
    private:
      "{hostname} is a private address. To allow it, whoever runs this server must add {entry} to CAUCE_ALLOW_HOSTS and restart it.",
    unknownHost:
      "{hostname} was not found. If only this server's proxy can find it, whoever runs the server must add it to CAUCE_ALLOW_HOSTS.",
    tooManyRedirects: "The address redirects more than {max} times.",
    proxyRefused:
      "This server's proxy (HTTPS_PROXY) did not connect to {target} ({code}). If it admits sites by name, add the site to CAUCE_ALLOW_HOSTS.",
  },
  rateLimited: "Too many requests. Wait a minute and try again.",
  quoted: '"{text}"',
} as const;
