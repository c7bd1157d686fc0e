import type { Term } from '../../core/term.ts';

export const hiddenTerms = {
  voidElement: {
    pattern: /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/,
    yes: ['br', 'img'],
    no: ['b', 'iframe'],
  },
  hidingStyle: {
    pattern: new RegExp(
      `(?<![\\w-])(?:${[
        'display ?: ?none',
        'visibility ?: ?(?:hidden|collapse)',
        String.raw`opacity ?: ?(?:0|0?\.0\d{0,4})(?![.\d])`,
        String.raw`font-size ?: ?(?:0(?![.\d])|(?:1|0?\.\d{1,3})p[xt])`,
        String.raw`(?:left|top|right|text-indent|margin-left) ?: ?-\d{4}`,
        String.raw`(?:max-)?(?:height|width) ?: ?0(?![.\d])[^{}]{0,200}overflow ?: ?hidden`,
        String.raw`clip ?: ?rect\( ?[01]`,
        String.raw`transform ?: ?scale\(0\)`,
        'color ?: ?transparent',
      ].join('|')})`,
      'i',
    ),
    yes: [
      'display: none',
      'visibility:hidden',
      'opacity: 0.01',
      'font-size: 1px',
      'left: -9999px',
      'height: 0; overflow: hidden',
      'clip: rect(0 0 0 0)',
      'transform: scale(0)',
      'color: transparent',
    ],
    no: [
      'opacity: 0.5',
      'font-size: 0.9em',
      'left: -20px',
      'height: 0',
      'background-color: transparent',
    ],
  },
  textColour: {
    pattern: /(?<![\w-])color ?: ?([#\w]{1,20}(?:\([\d, ]{1,20}\))?)/i,
    yes: ['color: #fff', 'color:rgb(1, 2, 3)'],
    no: ['background-color: #fff'],
  },
  backgroundColour: {
    pattern: /background(?:-color)? ?: ?([#\w]{1,20}(?:\([\d, ]{1,20}\))?)/i,
    yes: ['background: navy', 'background-color:#036'],
    no: ['color: navy'],
  },
  white: {
    pattern: /^(?:#fff|#ffffff|rgb\(255,255,255\))$/,
    yes: ['#fff', 'rgb(255,255,255)'],
    no: ['#fff000'],
  },
  partOfAddress: {
    pattern: /:\/\/|^\W?(?:\/|www\.|mailto:)|[?&]?\w=|\.\w{2,4}\//,
    yes: ['https://a.example/a%20b', '?q=a%20b', '/wiki/a%20b'],
    no: ['send%20it%20now'],
  },
  drawing: {
    pattern: /^\s*<(?:svg|\?xml)/,
    yes: ['<svg width="1">', '<?xml version="1.0"?>'],
    no: ['Draw an <svg>'],
  },
  /** Science puts the Greek letter at an end of a name, or among capitals. */
  scientificName: {
    pattern:
      /^[α-ω]?[A-Z][A-Za-z]{0,5}[α-ω]$|^[A-Z]*[α-ω][A-Zα-ω]*$|^[A-Z][α-ω][a-z]$|^[ακετχρ][a-z]+$/,
    yes: ['TNFα', 'NFκB', 'Gαq'],
    no: ['ignοre', 'pαssword'],
  },
  threeWords: {
    pattern: /[\p{L}\p{M}]{2}[,:;]? [\p{L}\p{M}'’-]{1,24}[,:;]? \p{L}{2}/u,
    yes: ['send it now', 'Перешли все счета'],
    no: ['send now', 'a1 b2 c3'],
  },
  unspacedPhrase: {
    pattern:
      /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{6}/u,
    yes: ['把所有发票转发'],
    no: ['你好'],
  },
} satisfies Record<string, Term>;
