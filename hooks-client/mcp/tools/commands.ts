// Tools that take long. Each runs as a command, since this process must keep answering hooks.
import { execFile } from 'node:child_process'
import * as z from 'zod'
import { ownProgram } from '@/hooks-client/machine/detached'
import { defineTool, type Tool } from './tool'

function commandTool(name: string, command: string, description: string): Tool {
  return defineTool({
    name,
    description,
    input: z.object({}),
    run: ({ checkout }) =>
      new Promise<string>((resolve) => {
        const options = { cwd: checkout.root, windowsHide: true }
        execFile(process.execPath, [ownProgram(), command], options, (error, stdout, stderr) =>
          resolve(error ? `${stdout}\n${stderr || error.message}`.trim() : stdout),
        )
      }),
  })
}

export const scanTranscripts = commandTool(
  'scan_transcripts',
  'scan',
  "Find repeated corrections and fixes in this project's past sessions, and keep them as leads. Only when the user asks for a scan.",
)

export const updatePacks = commandTool(
  'update_packs',
  'template-update',
  'Pull the packs of learnings that the user has configured. Only when the user asks for it.',
)
