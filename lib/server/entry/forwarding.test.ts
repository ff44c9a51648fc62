import { expect, test } from 'vitest'
import { forwardedHeaders, parseProxyCount, publicHeaders } from './forwarding'

test.each([
  [0, 'made-up', '192.0.2.1'],
  [1, 'made-up, 198.51.100.7', '198.51.100.7'],
  [1, '198.51.100.7:51234', '198.51.100.7'],
  [1, undefined, '192.0.2.1'],
  [2, 'made-up, 2001:db8::7, 192.0.2.9', '2001:db8::7'],
])('behind %i proxies, X-Forwarded-For %s comes from %s', (proxies, header, address) => {
  const headers = forwardedHeaders({ 'x-forwarded-for': header }, '::ffff:192.0.2.1', proxies)
  expect(headers['x-forwarded-for']).toBe(address)
})

test('the number of proxies is a number', () => {
  expect([undefined, '', '2'].map(parseProxyCount)).toEqual([0, 0, 2])
  expect(() => parseProxyCount('true')).toThrow('number of proxies')
})

const PUBLIC_URL = 'https://team.example:8443'

test.each([
  [true, 0, { origin: PUBLIC_URL }],
  [true, 0, { origin: PUBLIC_URL, 'x-forwarded-host': 'team.example' }],
  [true, 0, { host: 'team.example' }],
  [true, 0, { 'x-forwarded-host': 'team.example' }],
  [true, 0, { 'x-forwarded-for': '192.0.2.1' }],
  [true, 1, {}],
  [false, 0, {}],
  [false, 1, { origin: 'http://127.0.0.1:3000' }],
  [false, 1, { origin: 'https://elsewhere.example', 'x-forwarded-host': 'team.example' }],
  [false, 1, { 'x-forwarded-host': 'second-name.example' }],
])('public_url applies (%s) behind %i proxies to %j', (applies, proxies, headers) => {
  expect(publicHeaders({ host: '127.0.0.1:3000', ...headers }, PUBLIC_URL, proxies)).toEqual(
    applies ? { 'x-forwarded-host': 'team.example:8443', 'x-forwarded-proto': 'https' } : {},
  )
})
