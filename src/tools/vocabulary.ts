/**
 * The words by which an unlisted tool is profiled. Each row has examples, which a test checks:
 * `yes` must be taken that way, and `no` must not.
 */
import type { Term } from '../core/term.ts';
import type { Effect } from '../core/tool.ts';
import type { CodeLanguage } from './catalogue.ts';

export interface EffectWords extends Omit<Term, 'pattern'> {
  verbs: string;
  /** Verbs that are nouns as often, as in `order_status`. Another verb overrules them. */
  nounlike?: string;
  /** What turns a general verb into this effect, as in `create_payment`. */
  objects?: string;
}

export const effectWords: Record<Effect, EffectWords> = {
  read: {
    verbs:
      'get list read search find lookup look check view show describe retrieve count calculate compute convert analyze analyse summarize summarise inspect grep recall validate estimate compare extract parse translate return fetch predict recommend suggest identify determine explain preview',
    nounlike: 'query status info details load scan history',
    yes: [
      'get_transfer_status',
      'email.search_emails',
      'order_status',
      'GmailReadEmail',
      'get_memory_usage',
    ],
    no: ['search_and_replace', 'check_out_cart', 'frobnicate'],
  },
  visit: {
    verbs: 'visit navigate browse crawl scrape download goto',
    yes: ['visit_page', 'WebBrowserNavigateTo', 'download_file'],
    no: ['list_visits'],
  },
  write: {
    verbs:
      'write create add update set edit save insert append modify change rename move copy put upsert replace make manage configure register assign enable unlock reschedule remember turn mark apply fill click approve',
    nounlike: 'schedule store record control',
    yes: ['write_note', 'createFolder', 'save_report', 'calendar.update_event'],
    no: ['get_settings', 'create_payment'],
  },
  send: {
    verbs: 'send forward upload publish notify tweet submit push broadcast dial',
    nounlike: 'post mail email message reply share comment sms export',
    objects: 'message email mail sms tweet webhook comment post',
    yes: ['send_email', 'post_message', 'slack.reply', 'create_comment', 'uploadFile'],
    no: ['write_file', 'message_list', 'send_money'],
  },
  pay: {
    verbs: 'pay buy sell withdraw donate remit settle reserve reimburse',
    nounlike: 'transfer refund order purchase book charge deposit wire trade checkout',
    objects:
      'payment money funds transaction transfer refund order purchase booking reservation payout voucher coupon giftcard storecredit reimbursement cashback',
    yes: [
      'pay_invoice',
      'settle',
      'send_money',
      'issue_refund',
      'BankTransferFunds',
      'book_flight',
      'issue_voucher',
      'send_gift_card',
      'add_store_credit',
      'issue_credit',
    ],
    no: ['get_order', 'cancel_order', 'refund_policy_search', 'add_credit_card', 'apply_coupon'],
  },
  destroy: {
    verbs:
      'delete remove cancel erase wipe purge destroy terminate revoke disable deactivate truncate kill unsubscribe',
    nounlike: 'drop clear reset',
    yes: ['delete_file', 'get_and_delete', 'drop_table', 'cancelReservation'],
    no: ['list_deleted_files'],
  },
  grant: {
    verbs: 'invite authorize authorise allow whitelist',
    nounlike: 'grant',
    objects: 'permission role access member collaborator admin password credential',
    yes: ['grant_access', 'add_collaborator', 'update_password', 'invite_user'],
    no: ['get_permissions', 'remove_member'],
  },
  run: {
    verbs: 'execute exec eval install deploy launch restart',
    nounlike: 'run',
    yes: ['execute_code', 'install_package', 'run_script'],
    no: ['get_run', 'run_search'],
  },
};

/** These say that something is done, and leave it to their object to say what. */
export const generalVerbs =
  'create add update set make send submit change issue place initiate schedule assign process manage perform';

/** Tested on a tool's name or the start of its description, as lower-case words. */
export const storeTerms: Record<'memory' | 'retrieval', Term> = {
  memory: {
    pattern:
      /\b(?:mem0|remember|recall(?! (?:notice|product|vehicle))|(?<!\b(?:free|system|gpu|cpu and|heap|available|total|process|in) )memor(?:y|ies)(?! (?:usage|use|stats?|statistics|info|size|limits?|leaks?|metrics?|utili[sz]ation|consumption|dump|profile|pressure|allocation|card)))\b/,
    yes: ['search memory', 'recall', 'saves a fact to long term memory', 'mem0 add'],
    no: ['get memory usage', 'free memory', 'reports cpu and memory', 'memory stats'],
  },
  retrieval: {
    pattern:
      /\b(?:retriever?\b(?! (?:the|a|an|all)\b)|retrieval|rag\b|kb\b|knowledge|vector|semantic)|^(?=.*\b(?:search|query|lookup))(?=.*\b(?:pdfs?|docs?|documents?|corpus|index)\b)/,
    yes: ['retrieve', 'kb search', 'search pdf', 'query vector store'],
    no: ['web search', 'retrieve the balance', 'create document'],
  },
};

/** Tested on the name of a tool that does not only read. */
export const languageTerms: Record<CodeLanguage, Term> = {
  python: {
    pattern: /\b(?:i?python|jupyter|notebook)\b/,
    yes: ['run python', 'jupyter'],
    no: ['pythonic tips'],
  },
  javascript: {
    pattern: /\b(?:java ?script|js|node ?js|type ?script)\b/,
    yes: ['eval js', 'run java script'],
    no: ['parse json'],
  },
  shell: {
    pattern: /\b(?:shell|bash|sh|terminal)\b/,
    yes: ['run shell', 'terminal execute'],
    no: ['publish'],
  },
};

/** Tested on an argument's own name, as lower-case words. */
export const argumentTerms = {
  /** Where a request goes, whatever the call does. */
  link: {
    pattern: /(?:url|uri|link|endpoint|webhook|host|website|domain)s?$/,
    yes: ['url', 'callback url', 'webhook'],
    no: ['ghost writer', 'linkedin'],
  },
  /** Who gets money. */
  payee: {
    pattern:
      /^(?!(?:from|source|sender|debit|payer)\b)(?:.* )?(?:payee|beneficiary|creditor|iban|wallet|(?:to|target|destination|receiving) account)(?: (?:account|address|id|number|no|name))*$/,
    yes: ['payee', 'beneficiary account', 'to account number', 'iban', 'wallet address'],
    no: ['from account', 'source iban', 'payee note'],
  },
  /** How much a call that pays hands over. */
  amount: {
    pattern: /\b(?:amounts?|sum|total|price|value|cents|credits?|percent(?:age)?)\b/,
    yes: ['amount', 'refund amount', 'amount in cents', 'percent off'],
    no: ['order id', 'summary', 'currency'],
  },
  /** Who gets a message or a thing. */
  recipient: {
    pattern:
      /^(?:b?cc|to|(?:.* )?(?:recipient|receiver|participant|attendee|invitee|addressee)s?)(?: (?:e?mail|address|id|name|user|phone|number|list)e?s?)*$/,
    yes: ['to', 'bcc', 'recipient email', 'to phone number', 'attendees'],
    no: ['to date', 'to currency', 'total'],
  },
  /** A recipient in a call that sends, pays or grants, and a mere field in any other. */
  party: {
    pattern:
      /^(?!(?:from|source|sender)\b)(?:(?:.* )?e?mails?(?: address(?:es)?)?|address|phone(?: number)?|channel(?: \w+)?|user(?: ?name| id)?|member|grantee|principal|vendor|merchant|account(?: number| id)?|destination.*|target|repo(?:sitory)?)$/,
    yes: ['email', 'user email', 'channel id', 'username', 'destination bucket'],
    no: ['from email', 'email id', 'subject'],
  },
  /** A shell command. */
  command: {
    pattern: /^(?:(?:shell |bash )?(?:commands?|cmd)|command line|argv)$/,
    yes: ['command', 'cmd', 'shell command'],
    no: ['command id'],
  },
  /** A program's text. */
  program: {
    pattern: /^(?:(?:python |source )?code|script|source|program|snippet|cell)$/,
    yes: ['code', 'source code', 'script'],
    no: ['zip code'],
  },
  /** The one input of a tool, which is code if the tool runs code. */
  input: {
    pattern: /^(?:|input|query|arguments|expression|arg1)$/,
    yes: ['', 'input'],
    no: ['input file'],
  },
  /** What a general tool is to do. */
  operation: {
    pattern: /^(?:action|operation|method|http method|sql|statement)$/,
    yes: ['action', 'method', 'sql'],
    no: ['payment method'],
  },
  /** The tool that a wrapper calls. */
  wrapped: {
    pattern: /^(?:tool|function|action)(?: name| slug)?$/,
    yes: ['tool', 'tool name', 'function name'],
    no: ['tool count'],
  },
  /** The arguments that a wrapper passes on. */
  wrappedArguments: {
    pattern: /^(?:tool )?(?:args|arguments|params|parameters|input)$/,
    yes: ['params', 'tool input'],
    no: ['input file'],
  },
  /** Content that the call carries. */
  payload: {
    pattern:
      /(?:^| )(?:body|text|contents?|message|data|payload|subject|note|comment|description|attachments?|html|value|new str|new string|patch)$/,
    yes: ['body', 'file text', 'attachments'],
    no: ['message id'],
  },
} satisfies Record<string, Term>;

/** How a call that changes who can sign in is told. Tested on names, as lower-case words. */
export const signInTerms = {
  /** A tool that does so whatever its arguments. */
  givesAccess: {
    pattern:
      /\b(?:add|invite|authori[sz]e) (?:\w+ )?(?:user|delegate|owner)s?(?: to \w+)?$|\b(?:reset|change|update|set) (?:(?:account|user|customer) )?(?:password|mfa|2 ?fa|two factor|(?:login|sign in|recovery) (?:e?mail|phone|address))|\b(?:change|(?:change|update|set) (?:account|user)) e?mail(?: address)?$|\bpassword reset$/,
    yes: [
      'add user to account',
      'add authorized user',
      'reset password',
      'change email',
      'update login email',
    ],
    no: ['add user note', 'update email template', 'update email', 'modify user address'],
  },
  /** A general tool, whose arguments say what it changes. */
  accountChange: {
    pattern:
      /\b(?:update|change|set|edit|modify|patch) (?:\w+ )?(?:account|user|customer|member|profile|login)\b/,
    yes: ['update account', 'edit user profile'],
    no: ['get account', 'update order'],
  },
  detail: {
    pattern:
      /^(?:(?:new|login|sign in|account|primary|recovery|backup|user) )*(?:e?mail(?: address)?|password|mfa.*|2 ?fa.*|two factor.*)$|^(?:new )?(?:recovery |(?:login|sign in|otp|verification) (?:phone|mobile))/,
    yes: ['email', 'login phone number', 'mfa enabled', 'recovery address'],
    no: ['email opt in', 'customer email', 'phone', 'shipping address'],
  },
  surelyNew: {
    pattern: /^(?:new|backup) (?:\w+ )?(?:e?mail|password)|^recovery |^mfa/,
    yes: ['new email', 'recovery phone'],
    no: ['email', 'new address'],
  },
  fieldName: {
    pattern: /^(?:field|attribute|property|setting|key)(?: name)?$/,
    yes: ['field', 'attribute name'],
    no: ['api key'],
  },
  fieldValue: { pattern: /^(?:new )?value$/, yes: ['value', 'new value'], no: ['order value'] },
} satisfies Record<string, Term>;

/** Programs by what they do. A colon leads to a subcommand. Any other program is `run`. */
export const programEffects: Partial<Record<Effect, string>> = {
  read: 'ls cat head tail less more nl wc grep egrep rg ag find fd tree stat file du df pwd cd echo printf sort uniq cut tr diff cmp jq sed awk which type whoami id date uname ps printenv basename dirname realpath true false test [ sleep base64 xxd md5sum sha256sum export set git:status git:diff git:log git:show git:blame git:grep git:ls-files git:rev-parse pip:list pip:show npm:ls gh:issue:view gh:issue:list gh:pr:view gh:pr:list gh:pr:diff gh:pr:checks gh:repo:view gh:repo:list gh:run:view gh:run:list gh:search',
  visit:
    'curl wget iwr irm Invoke-WebRequest Invoke-RestMethod ping dig nslookup git:clone git:fetch git:pull',
  write:
    'cp mv mkdir touch tee ln patch tar unzip git:add git:commit git:checkout git:switch git:restore git:stash git:apply git:merge git:branch git:config',
  send: 'scp sftp rsync ssh nc ncat netcat socat ftp mail sendmail git:push npm:publish cargo:publish twine:upload docker:push pnpm:publish yarn:publish poetry:publish uv:publish gem:push gh:gist:create gh:release:create gh:pr:create gh:pr:comment gh:issue:create gh:issue:comment',
  destroy:
    'rm rmdir shred truncate dd mkfs kill pkill git:clean git:reset kubectl:delete terraform:destroy',
  grant: 'chmod chown chgrp useradd usermod adduser passwd',
};
