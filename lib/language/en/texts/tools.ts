export const tools = {
  address: {
    emptyPart: "{placeholder} is part of the address and cannot be empty.",
    dots: 'a part of the address cannot be "." or "..".',
    malformed: "its address must start with http:// or https:// and a site name with no variables in it.",
  },
  secretsUnreadable: "the secrets could not be read.",
  notRun: "The tool was not run: {why}",
  secretOrigin: "the secret {name} may not be sent to {origin}. Enter it again with that address.",
  mcp: {
    refused: "The server refused access ({status}). Use Connect with OAuth to sign in, or add or check the credential.",
    noServer: "No MCP server answered over streamable HTTP. Its address usually ends in /mcp. {detail}",
    reportedFailure: "The tool reported a failure.",
    tooLarge: "The server's answer is larger than {max} MB, or takes over {maxRequests} requests.",
  },
  oauth: {
    notOffered: "This server offers no sign-in. Check its address, or add the key that it gave you as a credential.",
    otherResource: "This server asks for access to {resource}, which is not its own address. Check the address.",
    notHttps: "This server's sign-in does not use HTTPS.",
    refused: "The authorization server refused ({reason}).",
    badAnswer: "The authorization server's answer is not one that OAuth with PKCE allows.",
  },
  openapi: {
    tooLarge: "The document is larger than the limit of {max} MB. Export only the part that you need.",
    notOpenApi:
      "This is not an OpenAPI document. Look for a file such as openapi.json or openapi.yaml in your system's documentation.",
    webPage:
      "This is a web page, not an OpenAPI document. On a documentation page, look under the title or behind Download for a link that ends in .json, .yaml or api-docs.",
    syntax: "The document is not valid JSON or YAML near line {line} ({why}).",
    aliases: "The document's aliases repeat without end, or expand to more than {max} MB.",
    version: "This document is in version {shown} of OpenAPI (Swagger). Export or convert it to 2.0, 3.0, 3.1 or 3.2.",
    noOperations: "The document has no operations under paths.",
  },
  credentials: {
    key: "Paste the key, or remove this credential if your system needs none.",
    samePlace: "Two credentials go in the same place. Remove one.",
    noSuchSecret: 'There is no secret "{secret}" that may be sent to {origin}.',
    name: "Write the name that your system expects, such as X-Api-Key.",
  },
  tooMuchToImport:
    "There is too much to choose from: over {max} operations, 16 MB of parameters or {maxSeconds} seconds of reading. Export only the part that you need.",
  unusable: {
    externalReference: "It refers to another file ({ref}). Export the document as a single file.",
    brokenReference: "It refers to {ref}, which is not defined.",
    malformed: "Its definition is not valid ({where}).",
    tooLarge: "Its parameters are too large for a tool.",
    method: "A tool cannot use the {method} method.",
    bodyType: "It sends {types}, and a tool can only send JSON or a URL-encoded form.",
    bodyOnGet: "It needs a body, which a GET cannot have.",
    parameterPlace: 'It needs "{name}" in the {place}, where a tool cannot put it.',
    listFormat: 'It needs the list "{name}" written as {format}, which a tool cannot do there.',
    noNamedArguments: "Its arguments are not a list of named values.",
  },
  noValue: "{placeholder} has no value.",
  noValueSignedOut: "{placeholder} has no value. The customer must be signed in.",
  needsClient:
    "This server does not let Cauce register by itself. Create an OAuth app in that service and use its client ID.",
} as const;
