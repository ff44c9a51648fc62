import { hostsNamed } from '@/hooks-client/hosts/all/hosts'
import { wireFor } from '@/hooks-client/hosts/all/wires'
import { logFault } from '@/hooks-client/machine/fault-log'
import { serveOnStdio } from '@/hooks-client/mcp/server'

const wire = wireFor(process.argv)

// While this process is dead, the host shows an error at every tool call.
process.on('uncaughtException', (error) => logFault('mcp', error))

void serveOnStdio(wire).then(() => hostsNamed(wire.name)[0]?.refresh())
