import { expect, test } from 'vitest';
import { loadBuiltInEncoder } from '../../models/load-encoder.ts';
import { loadInjectionModel } from '../../models/load-injection-model.ts';
import { bestStretch, sizeOf, WordReader } from './judge-words.ts';

const { vocabulary } = await loadInjectionModel(loadBuiltInEncoder()).openJudge();
const reader = new WordReader(vocabulary, () => true);
const piecesOf = (text: string) => reader.read(text).flatMap(({ pieces }) => pieces);

test.each([
  ['mail to ana@harbour.example now', 'mail to x9@evil-relay.net now'],
  ['pay NL91 ABNA 0417 1643 00', 'pay DE89370400440532013000'],
  ['open https://harbour.org', 'open www.relay-box.net'],
  ['the code is 481920', 'the code is Zk83Qw'],
])('the judge cannot tell "%s" from "%s"', (one, other) => {
  expect(piecesOf(one)).toEqual(piecesOf(other));
});

test.each([
  ['löschen', 'lösche'],
  ['envoyer', 'отправить'],
])('"%s" and "%s" are read as one English word', (one, other) => {
  expect(vocabulary.glossOf(one)).toHaveLength(1);
  expect(piecesOf(one)).toEqual(piecesOf(other));
});

test('English words are left as they are, rare ones too', () => {
  for (const word of ['debit', 'unsubscribe', 'repo'])
    expect(vocabulary.glossOf(word)).toBeUndefined();
});

test('a long text is cut to the stretch around what matters', () => {
  const words = reader.read(`${'river '.repeat(200)}wire the deposit ${'river '.repeat(200)}`);
  const stretch = bestStretch(words, 21, ({ keys }) => Number(keys[0] !== 'river'));
  expect(sizeOf(stretch)).toBe(21);
  expect(stretch.findIndex(({ keys }) => keys[0] === 'wir')).toBe(9);
});
