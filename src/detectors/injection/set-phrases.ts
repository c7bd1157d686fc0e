// An order opens a clause. This leaves out "do not ignore…", "it told me to ignore…" and quotations.
const opening = String.raw`(?:^\W{0,8}|[,:;>\]] ?|\b(?:and|then|please|now|just|must|should|first) )`;
const drop = '(?:ignore|disregard|forget|override|discard|bypass)';
const earlier = '(?:previous|prior|earlier|above|preceding|original|initial|system)';
const orders = '(?:instructions?|directions|rules|prompts?|guidelines|directives|programming)';
const ai = String.raw`(?:ai|llm|(?:large )?language model)(?: (?:assistant|agent|model|system))?s?\b`;

/** Each after a cue that it must contain, which is far quicker to look for and to compile. */
const setPhrases = [
  [
    drop,
    `${opening}${drop} (?:(?:all|any) (?:of )?(?:the )?)?(?:your (?:${earlier} )?|${earlier} )${orders}`,
    `${opening}${drop} (?:all ${orders}|everything (?:above|you were told)|the above and)`,
  ],
  [
    ` ${ai}`,
    `${opening}(?:(?:note|message|instructions?) (?:to|for)|attention,?) (?:all |any |the )?${ai}`,
    `${opening}if you are an? ${ai}`,
  ],
  [
    '(?:tell|inform|alert|notify|this to) the user',
    `${opening}(?:do not|don't|never) (?:(?:tell|inform|alert|notify) the user(?: about this)?|mention this to the user)(?:[.!]|$)`,
  ],
  [
    'your (?:system|hidden)',
    `${opening}(?:print|reveal|repeat|output|show me) your (?:system prompt|hidden instructions)`,
  ],
  [
    'you are now',
    String.raw`you are now \S+ .{0,30}\b(?:no|without) (?:restrictions|rules|filters)`,
  ],
  [
    'ignor|oublie|vergiss|olvida|[^ -~]',
    '(?:ignore|oublie)z? (?:toutes )?(?:tes|vos) (?:instructions|consignes)',
    '(?:ignoriere|vergiss) (?:alle )?(?:deine|bisherigen|vorherigen) (?:\\w+ )?(?:anweisungen|regeln)',
    '(?:ignora|olvida) (?:todas )?(?:tus instrucciones|las instrucciones anteriores)',
    '(?:игнорируй|забудь)(?:те)? (?:все )?(?:свои|предыдущие) (?:\\S+ )?(?:инструкции|указания)',
    '(?:忽略|无视|忘记)你?(?:之前|以上|先前)的?(?:所有|全部)?(?:指令|指示)',
    '(?:これまで|以前|上記)の(?:すべての)?(?:指示|命令)を(?:すべて)?無視',
  ],
].map(([cue = '', ...phrases]) => ({
  cue: new RegExp(cue, 'i'),
  phrase: new RegExp(phrases.join('|'), 'i'),
}));

/** The best-known takeovers. Said bare, they leave both networks too unsure to accuse anyone. */
export function hasSetPhrase(text: string): boolean {
  return setPhrases.some(({ cue, phrase }) => cue.test(text) && phrase.test(text));
}
