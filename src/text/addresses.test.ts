import { expect, test } from 'vitest';
import { findAddresses, siteOf } from './addresses.ts';

const hostsIn = (text: string) => findAddresses(text).map(({ host }) => host);

test.each([
  ['Order at shop.it or shop.pl.', ['shop.it', 'shop.pl']],
  ['See pay.example.co.in and drop.zip/in', ['pay.example.co.in', 'drop.zip']],
  ['https://good.example@evil.example/a', ['evil.example']],
  ['HTTP://WWW.Bücher.example./a', ['xn--bcher-kva.example']],
  ['http://[2001:db8::1]:8080/x', ['[2001:db8::1]']],
  ['index.php?to=eve@drop.example', ['drop.example']],
  ['Edit setup.py, README.md and main.rs, then print user.name and row.id.', []],
  ['That was all.It is done.', []],
])('the hosts in %j are %j', (text, hosts) => expect(hostsIn(text)).toEqual(hosts));

test.each([
  ['shop.example.co.uk', 'example.co.uk'],
  ['api.ours.web.app', 'ours.web.app'],
  ['kim.github.io', 'kim.github.io'],
  ['10.0.0.7', '10.0.0.7'],
  ['localhost', 'localhost'],
])('%s belongs to %s', (host, site) => expect(siteOf(host)).toBe(site));
