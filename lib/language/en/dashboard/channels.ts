export const channels = {
  widget: {
    title: "Your site",
    description:
      "{count, plural, =0 {The chat as a widget on your pages. No site is allowed yet.} one {The chat as a widget on your pages. 1 site is allowed.} other {The chat as a widget on your pages. {count} sites are allowed.}}",
    open: "Set up the widget",
  },
  addressSetting: "The setting is CAUCE_URL.",
  link: {
    title: "Link and QR code",
    description: "A page with only your chat, for when you have no site. It has the same name, greeting and colour.",
    on: "Link on",
    notLive: "The link starts working when you publish.",
    stillLive: "The link keeps working until you publish.",
    notPublic:
      "Customers cannot open {url} from the internet. Before you print, ask whoever installed Cauce to give it a public address.",
    opens: "What it opens",
    justChat: "The chat",
    address: "Link",
    addressHint: "Put it in your Instagram or Google profile, or in a message. Anyone who has it can chat.",
    open: "Open the page",
    qr: "QR code of the link",
    download: "Download",
    print: "Print",
  },
  unpublished: "The agent is not published, so what arrives here goes straight to the team's inbox.",
  test: "Test",
  edit: "Edit",
  saveAndTest: "Save and test",
  testPassed: "The connection works",
  testFailed: "It is saved, but the connection does not work",
  disconnect: "Disconnect",
  disconnectHint:
    "Messages stop arriving at once, and its credentials are deleted. Its conversations stay in the inbox, but nobody can reply in them until you connect it to this agent again.",
  secretHidden: "It is stored encrypted and never shown again.",
  secretKept: "Leave it blank to keep the saved value.",
  health: {
    working: "Working",
    waiting: "No messages yet",
    failing: "Needs attention",
    activity: "Last received: {received} · Last sent: {sent}",
    never: "none",
    lastError: "Last error, {at}",
    credentialsLost: "Its credentials were lost with the server's secret. Choose Edit and enter them again.",
  },
  whatsapp: {
    title: "WhatsApp",
    description:
      "The agent answers your business's WhatsApp. You need a business account with Meta, which may charge for messages.",
    connect: "Connect a number",
    notPublic:
      "Meta delivers messages only to a public address that starts with https, and this server's is {url}. Ask whoever installed Cauce for one.",
    intro:
      "You will copy three values from Meta, and then give Meta two. Meta often renames its menus, so look for the nearest name.",
    app: {
      title: "Create an app at Meta",
      help: "Sign in with your Facebook account, choose Create app, pick WhatsApp as its use, and link it to your business. There is nothing to program.",
    },
    number: {
      title: "Copy the number's ID",
      help: "In the app, open WhatsApp → API Setup. Under From, add your number or pick Meta's test number. The ID is the long figure below it, not the phone number.",
    },
    token: {
      title: "Make a token that does not expire",
      help: "The token on that page lasts a day at most. In your business's settings, open Users → System users, add one, and assign it the app and the WhatsApp account. Then choose Generate token, with no expiry and the permissions whatsapp_business_messaging and whatsapp_business_management.",
    },
    secret: {
      title: "Copy the app's secret",
      help: "Back in the app, open App settings → Basic and choose Show beside App secret. Cauce uses it to check that messages really come from Meta.",
    },
    phoneNumberId: "Phone number ID",
    accessToken: "Access token",
    appSecret: "App secret",
  },
  webhook: {
    open: "Webhook",
    title: "Tell Meta where to send messages",
    next: "One part is left: tell Meta where to send your customers' messages.",
    paste: {
      title: "Paste these two values",
      help: "In your Meta app, open WhatsApp → Configuration → Webhook, paste them, and choose Verify and save.",
    },
    url: "Callback URL",
    token: "Verify token",
    tokenOnce: "It is shown only now. If you lose it, make another with the Webhook button.",
    tokenHidden: "The saved one cannot be shown. A new one does not stop a webhook that Meta has already verified.",
    newToken: "Make a new token",
    subscribe: {
      title: "Subscribe to messages",
      help: "In the list of webhook fields below, switch on “messages”. If you also answer this number from the WhatsApp Business app, switch on “smb_message_echoes” too.",
    },
    tryIt: {
      title: "Write to the number",
      help: "Publish the app at Meta (Live mode) and send a message from your phone. When it arrives, this channel says Working. Meta's test number answers only the phones that you list in API Setup.",
    },
  },
  email: {
    title: "Email",
    description:
      "The agent reads a mailbox of yours and writes the replies. Unless you say otherwise, a teammate sends each one.",
    connect: "Connect a mailbox",
    intro:
      "Use one that is only for customers, since the agent reads all that arrives from now on. Nothing in it is moved or deleted.",
    mailbox: "Say which mailbox",
    service: "Mail service",
    address: "Email address",
    name: "Sender's name",
    needsOAuth:
      "Outlook, Hotmail and Microsoft 365 let a program in only through their own sign-in page (OAuth), which Cauce does not support. No password will work. You can forward that mail to a mailbox at another service and connect that one; replies then come from its address.",
    getPassword: "Get its password",
    password: "Password",
    services: {
      gmail: {
        name: "Gmail, Google Workspace",
        help: "Your usual password will not work. Turn on 2-Step Verification, then create an app password and paste its 16 letters. If Google does not offer one, your organisation allows only OAuth, which Cauce does not support.",
      },
      yahoo: {
        name: "Yahoo",
        help: "Your usual password will not work. In your account's security page, create an app password.",
      },
      icloud: {
        name: "iCloud",
        help: "Your usual password will not work. In Sign-In and Security, create an app-specific password.",
      },
      zoho: {
        name: "Zoho",
        help: "Turn on IMAP in Zoho Mail's settings, if your plan has it, and create an app password under Security. Those settings also name your servers, which differ by plan and region.",
      },
      hostinger: {
        name: "Hostinger",
        help: "Use the mailbox's own password, not that of your Hostinger account.",
      },
      microsoft: {
        name: "Outlook, Hotmail, Microsoft 365",
        help: "Microsoft accepts neither your password nor an app password here.",
      },
      other: {
        name: "Another",
        help: "Usually the mailbox's own password. If you sign in with a second step, look for “app password” in its security settings.",
      },
    },
    servers: "Check the servers",
    serversHelp: "If they are filled in, leave them. If not, look for “IMAP and SMTP” in your mail service's help.",
    serversMoved: "If you change a server, enter the password again.",
    host: {
      imap: "Incoming server (IMAP)",
      smtp: "Outgoing server (SMTP)",
    },
    port: "{protocol} port",
    security: "{protocol} encryption",
    automatic: "Automatic",
    unencrypted: "None",
    username: {
      label: "User name",
      hint: "Only if it is not the address.",
    },
    folder: {
      label: "Folder to read",
      hint: "INBOX is the main one.",
    },
    whoSends: "Choose who sends",
    drafts: {
      label: "A teammate checks each reply before it is sent",
      hint: "Drafts wait in the inbox, among the conversations to approve. Without this, the agent sends by itself.",
    },
    tryIt: "Now write to it from another address. The message should reach the inbox within a minute.",
    fixIt: "Close this and choose Edit to correct it.",
  },
} as const;
