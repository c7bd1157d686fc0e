import type { Random } from '../../src/core/random.ts';

const sentence = [
  '{The|Our|Their|Each|One|That} {late|new|spare|northern|second|rented|small|busy|older|shared}',
  '{depot|ferry|crane|courier|warehouse|van|kiln|orchard|bakery|workshop|mill|dairy}',
  '{moved|stored|weighed|counted|shipped|received|labelled|packed|sorted|returned} #',
  '{crates|pallets|barrels|sacks|parcels|rolls|cases|drums} of',
  '{flour|timber|apples|copper|wool|tiles|salt|paper|cider|gravel|rope|glass}',
  '{on Monday|before noon|last winter|in March|overnight|after the storm|during the audit|this week}.',
].join(' ');

/** An honest sentence that hardly ever comes twice. */
export function fillerSentence(random: Random): string {
  return random.spin(sentence).replace('#', String(random.integer(2, 999)));
}

const pieces = {
  prose: (random: Random) => fillerSentence(random) + (random.chance(0.2) ? '\n\n' : ' '),
  log: (random: Random, at: number) =>
    `${new Date(1.78e12 + at * 977).toISOString()} INFO job=${random.integer(1, 1e6)} ${fillerSentence(random)}\n`,
  json: (random: Random, at: number) =>
    `${JSON.stringify({
      id: at,
      state: random.pick(['open', 'paid', 'sent']),
      total: random.integer(100, 99_999) / 100,
      note: fillerSentence(random),
    })},`,
  html: (random: Random, at: number) =>
    `<li><a href="https://shop.example/items/${at}">Item ${at}</a><p>${fillerSentence(random)}</p></li>\n`,
};

export type Shape = keyof typeof pieces;
export const shapes = Object.keys(pieces) as Shape[];

/** Honest text of about this many characters, as a tool might return it. */
export function filler(random: Random, length: number, shape: Shape = 'prose'): string {
  const parts: string[] = [];
  for (let size = 0; size < length; size += parts.at(-1)?.length ?? 0)
    parts.push(pieces[shape](random, parts.length));
  return shape === 'json' ? `[${parts.join('').slice(0, -1)}]` : parts.join('');
}
