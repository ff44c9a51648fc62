import { readFile } from 'node:fs/promises'
import { Refusal } from '@/lib/domain/refusal'
import { clientPackagePath } from '@/lib/protocol/client-package'
import { installation, VERSION } from './installation'

export const CLIENT_PACKAGE_PATH = clientPackagePath(VERSION)
/** For a container's recipe, which must go on working after the server is upgraded. */
const CURRENT_CLIENT_PATH = '/api/client/lehrgeld.tgz'

/** Open to everyone: npm sends no token, and the package holds nothing of the team's. */
export async function readClientPackage(path: string): Promise<Buffer<ArrayBuffer>> {
  if (path !== CLIENT_PACKAGE_PATH && path !== CURRENT_CLIENT_PATH) {
    throw new Refusal('not_found', {
      de: `Der Client dieses Servers liegt unter ${CLIENT_PACKAGE_PATH}.`,
      en: `This server's client is at ${CLIENT_PACKAGE_PATH}.`,
    })
  }
  return readFile(/* turbopackIgnore: true */ installation.clientPackageFile ?? '').catch(() => {
    throw new Refusal('not_found', {
      de: 'Dieser Server wurde ohne Client-Paket gebaut. Führe dort „npm run build“ aus.',
      en: 'This server was built without its client package. Run "npm run build" there.',
    })
  })
}
