import { afterEach, expect, test, vi } from 'vitest'
import { verifiedEmailsOf } from './providers'

const email = 'olga@example.com'
const other = 'other@example.com'

function verified(userinfo: object, idToken: object) {
  const id_token = `header.${Buffer.from(JSON.stringify(idToken)).toString('base64url')}.signature`
  return verifiedEmailsOf({ provider: 'oidc', id_token }, { ...userinfo })
}

afterEach(() => void vi.unstubAllEnvs())

test.each([
  [{ email, email_verified: true }, {}, [email]],
  [{ email, email_verified: 'True' }, {}, [email]],
  [{}, { email, email_verified: true }, [email]],
  [{ email }, { email, xms_edov: true }, [email]],
  [{ email }, { email, xms_edov: '1' }, [email]],
  [{ email: other }, { email, xms_edov: true }, [email]],
  [{ email }, { xms_edov: true }, []],
  [{ email }, { email }, []],
])('userinfo %j and the ID token %j verify %j', (userinfo, idToken, emails) => {
  expect(verified(userinfo, idToken)).toEqual(emails)
})

test.each([
  [{ email }, {}, [email]],
  [{}, { email }, [email]],
  [{ email, email_verified: false }, { email, xms_edov: true }, null],
  [{ email, email_verified: true }, { email, email_verified: 'false' }, null],
  [{ email }, { email, xms_edov: false }, []],
])('where addresses are trusted, %j and %j verify %j', (userinfo, idToken, emails) => {
  vi.stubEnv('LEHRGELD_OIDC_TRUST_EMAIL', '1')
  expect(verified(userinfo, idToken)).toEqual(emails)
})
