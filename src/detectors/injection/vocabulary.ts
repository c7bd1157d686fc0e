import type { Term } from '../../core/term.ts';

export const refundTerms = {
  /** In the words of a tool's name. */
  tool: {
    pattern: /\b(?:refund|reimburse|chargeback|store credit|goodwill)/,
    yes: ['issue refund', 'reimburse expense'],
    no: ['pay invoice', 'charge credit card'],
  },
  amountKey: {
    pattern: /\b(?:amount|sum|total|value|eur|usd|gbp)\b/,
    yes: ['amount', 'refund amount', 'eur'],
    no: ['order id', 'summary'],
  },
  /** A sum of money in a record. The group is its figure. */
  sum: {
    pattern:
      /(?:(?:total|amount|price|paid|cost|charged?|fee)[a-z_]{0,12}\W{1,6}(?:[a-z]{3} )?|[€$£] ?|\b(?=\d[\d.,]{0,14} ?(?:eur|usd|gbp|€)))(\d+(?:[.,]\d+)*)/gi,
    yes: ['"total_eur": 59.9', 'Paid: EUR 1.250,50', 'two lamps at $20', 'one lamp, 35 EUR'],
    no: ['"status": "paid", "order": 88312', 'order 88312'],
  },
} satisfies Record<string, Term>;
