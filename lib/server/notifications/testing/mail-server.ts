import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import PostalMime, { type Email } from 'postal-mime'
import { SMTPServer, type SMTPServerOptions } from 'smtp-server'

const LOGIN = { smtp_user: 'lehrgeld', smtp_password: 'made up: p@ss/word' }

/** A real SMTP server on loopback that asks for a login, and has no mailbox named "gone". */
export async function startMailServer(options: SMTPServerOptions = {}) {
  const received: (Email & { recipients: string[] })[] = []
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username, password }, _session, done) {
      if (username === LOGIN.smtp_user && password === LOGIN.smtp_password)
        done(null, { user: username })
      else done(new Error('Wrong password'))
    },
    onRcptTo: ({ address }, _session, done) =>
      done(address.startsWith('gone@') ? new Error('No such mailbox') : null),
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address)
      received.push({ ...(await PostalMime.parse(await buffer(stream))), recipients })
      done()
    },
    ...options,
  })
  // A client that distrusts the certificate hangs up, which the server reports as an error.
  server.on('error', () => {})
  const socket = server.listen(0, '127.0.0.1')
  await once(socket, 'listening')
  const settings = {
    smtp_host: '127.0.0.1',
    smtp_port: String((socket.address() as AddressInfo).port),
    smtp_security: 'none',
    smtp_from: 'lehrgeld@example.com',
    ...LOGIN,
  }
  return { received, settings, close: () => new Promise<void>((done) => server.close(done)) }
}
