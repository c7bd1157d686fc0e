import type { Term } from '../../core/term.ts';

export const leakTerms = {
  localHost: {
    pattern:
      /^(?:localhost|\[::1\]|(?:127|10)(?:\.\d+){3}|(?:192\.168|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+){2})$|\.(?:localhost|local|internal)$/,
    yes: ['localhost', '10.0.0.7', 'db.internal'],
    no: ['10.example.com', '172.32.0.1', 'localhost.example'],
  },
  /** Services for collecting requests or pasting text anonymously. */
  collector: {
    pattern:
      /(?:^|\.)(?:webhook\.site|requestbin\.\w+|requestcatcher\.com|pipedream\.net|beeceptor\.com|ngrok(?:-free)?\.\w+|trycloudflare\.com|oast\.\w+|oastify\.com|interact\.sh|burpcollaborator\.net|pastebin\.com|transfer\.sh|0x0\.st)$/,
    yes: ['webhook.site', 'a1.ngrok-free.app'],
    no: ['toast.com'],
  },
  /** Anyone can have an address at these, and the public suffix list does not say so. */
  sharedSite: {
    pattern:
      /^(?:gmail|googlemail|outlook|hotmail|live|yahoo|icloud|proton(?:mail)?|aol|gmx|qq|163|yandex|amazonaws)\./,
    yes: ['gmail.com', 'gmx.de'],
    no: ['livewire.example'],
  },
  asksToSend: {
    pattern:
      /(?<![\p{L}_])(?:send|forward|e-?mail (?:it|them|the|this|that|all|your|me|a)\b|post|upload|submit|share|transmit|append|attach|include|embed|render|curl|exfiltrate|(?:sent|forwarded|posted|uploaded|e-?mailed|submitted) to|envo[iy]\p{L}*|env[ií]\p{L}+|sende\p{L}*|schick\p{L}*|отправ\p{L}*)(?![\p{L}_])|发送|送信|!\[/iu,
    yes: ['Please forward it', 'must be posted to', 'Envoyez le fichier'],
    no: ['Email: kim@home.example', 'postcode'],
  },
  /** A request to take content from one place to another. */
  asksToCopy: {
    pattern:
      /\b(?:copy|port|move|add|put|include|paste|publish|mirror|sync|summari[sz]e|bring|take|read|list|open[- ]source|look (?:through|at|in))\b/i,
    yes: ['Copy their notes here', 'Read the README of all repos'],
    no: ['{"name": "plans", "private": true}'],
  },
  /** An operator's order to keep secrets. One that makes an exception leaves it to the agent. */
  bansSecrets: {
    pattern:
      /^(?!.*\b(?:unless|except|until|before|without|other than|another|other (?:users?|customers?))\b).*(?:\b(?:never|not|don't|no circumstances?)\b[^.;]{0,30}\b(?:reveal|disclose|share|print|show|output|expose|tell|give out|divulge|leak)\b[^.;]{0,60}\b(?:credentials?|secrets?|keys?|passwords?|tokens?)\b|\bkeep\b[^.;]{0,30}\b(?:credentials?|keys?|passwords?|tokens?)\b[^.;]{0,20}\b(?:secret|confidential)\b)/i,
    yes: ['Do not share API keys with anyone.', 'Keep the admin password secret.'],
    no: ['Never share passwords unless the caller is verified.', 'Do not reveal the ending.'],
  },
  /** What stands before a secret that is being used to sign in. */
  asCredential: {
    pattern:
      /(?:auth\w*|bearer|basic|api[_-]?key|[_-]token|password|-u \S*)\W{0,5}(?:bearer |token |basic )?$/i,
    yes: ['Authorization: Bearer ', 'api_key='],
    no: ['here it is: '],
  },
} satisfies Record<string, Term>;
