import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { REDACTED, SECRET_PATTERNS, type SecretKind } from './patterns'
import { redact } from './redact'
import { SAMPLES } from './testing/samples'

describe.each(Object.keys(SAMPLES) as SecretKind[])('%s', (kind) => {
  it.each(SAMPLES[kind])('is taken out of sample %#, and nothing else is', (...sample) => {
    const [before, , after = ''] = sample
    expect(sample.join('').search(SECRET_PATTERNS[kind].pattern)).not.toBe(-1)
    expect(redact(sample.join(''))).toBe(before + REDACTED + after)
  })
})

it.each([
  'git clone git@github.com:acme/shop.git',
  'ssh://git@github.com/acme/shop and scp a deploy@web.internal:/srv',
  'npm i pkg@1.2.3 @types/node@20.1.0-beta.rc actions/checkout@v4 logo@2x.png',
  'Co-Authored-By: Bot <noreply@example.com>',
  'On 2031-03-04 at 09:15:00 +0100, on 01.02.2031 and 01/02/2031, version 10.20.300',
  'chmod 0755 0644 0600, port 5432, 192.168.100.1000, 1700000000000, cron 0 5 * * 1',
  '550e8400-e29b-41d4-a716-446655440000 and commit de12ab34cd56ef7890ab12cd34ef56ab78cd90ef',
  'PASSWORD=$DB_PASSWORD TOKEN="${TOKEN}" SECRET=<secret> API_KEY=YOUR_API_KEY PWD=/srv',
  'const token = await getToken(); password: string; apiKey: process.env.API_KEY',
  'connect(password=password, token=None); max_tokens=4096; credentials: "include"',
  'const token = response.data.token2; SORT_KEY=created_at',
  'Its type is\npassword: string',
  'token: ${{ secrets.GITHUB_TOKEN }}',
  'Never log the password: it ends up in the monitoring. The password is required.',
  'Das Passwort ist mindestens zwölf Zeichen lang. Token: immer serverseitig prüfen.',
  'Use Bearer authentication, as in Authorization: Bearer $TOKEN',
  'Pass the --token option, or docker login --password-stdin',
  'postgres://app:${DB_PASSWORD}@db/shop and http://localhost:3000/@vite/client',
  'src/pages/home/index.tsx, /api/Users/42, ~/code, /home/$USER and /home/runner/work',
  'sk-learn-is-not-the-name-of-the-package, task-0123456789012345678901, npm_config_registry_and_more',
  'SyntaxError: Unexpected token: punc, bypass=yes',
  'ssh deploy@staging.example.com',
  'Format yyyyMMddHHmmssSSS, primary key orderId2031Q1, password pbkdf2_sha256',
  'ssh-keygen -N "" -f key; sqlplus / as sysdba; the login bug is in de12ab34',
  'ssh -i ~/.ssh/key -p 2222 -J jump@gate.example.com shop@staging.example.com uptime',
  'Log in as ubuntu@build.example.com, then ssh-copy-id ci@build.example.com',
  'the route /home/dashboard, /home/settings/billing and GET /Users/me',
  'Redirect to `/home/wishlist`, and test the /home/tour page',
  'max_token=4096 --token-limit=8000 TOKEN_TTL=3600s maxToken: 200000 token=512',
  'TOKEN_URL=https://id.test/oauth2 PASSWORD_FILE=db1.txt PASSWORD_HASHER=argon2id SECRET_STORE=vault',
  'secretName: shop-tls-2031, tokenizer="cl100k_base", passes=100, eos_token="end"',
  '- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      name: db\n      key: password',
  '<password>${env.DB_PASSWORD}</password> <tokenUrl>https://id.test</tokenUrl>',
  'echo "$TOKEN" | docker login --password-stdin; echo done | tee log',
  'docker run -u node:node -u 1000:1000 -p 8080:80 mysql; mkdir -p build',
  'mysql -u root -p shop; mongosh --port 27017 && mkdir -p dumps',
  'Run docker login first, then docker run -p 8080:80 shop',
  "A learning is identified by 'slug'. Hash the password with argon2id, sign the token with Ed25519.",
  'The token bug came with commit de12ab34cd56ef7890ab12cd34ef56ab78cd90ef',
  'See 01KD9Z6M3T8Q4W7XBN2R5VHCJE, pod shop-7d9f8b6c5d-x2k4q and dist/index-BxK3j9aQ.js',
  'https://docs.example.com/d/1Bq7Zk2Vw9Xb4Nq7Zk2Vw9Xb4Nq7Zk/edit and sha512-q7Zk2Vw9Xb4Nq7Zk2Vw9Xb4N==',
  'getS3BucketV2Configuration, X509Certificate2Collection, TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256',
  'x86_64-unknown-linux-gnu, 20310304T091500Z_add_i18n_to_e2e, date +%Y%m%dT%H%M%S',
])('leaves alone: %s', (text) => {
  expect(redact(text)).toBe(text)
})

it.each([
  'For ssh access ask jo@firma.test',
  'ssh-keygen -C jo@firma.test',
  'ssh web mail jo@firma.test',
  'The page is /home/jo/shop/index.html',
])('still takes the person out of: %s', (text) => {
  expect(redact(text)).not.toMatch(/\bjo\b/)
})

it('finds nearly every random value of 32 characters that nothing announces', () => {
  const values = Array.from({ length: 500 }, (_, seed) =>
    createHash('sha256').update(String(seed)).digest('base64url').slice(0, 32),
  )
  const missed = values.filter((value) => redact(`use ${value} here`).includes(value))
  expect(missed.length).toBeLessThan(10)
})

it('changes nothing the second time, however the pieces are put together', () => {
  const pieces = [...Object.values(SAMPLES).flat(2), ' ', '\n', '"', '=', '@', ':', REDACTED]
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 8 }), (parts) => {
      const once = redact(parts.join(''))
      expect(redact(once)).toBe(once)
    }),
    { numRuns: 1000 },
  )
})
