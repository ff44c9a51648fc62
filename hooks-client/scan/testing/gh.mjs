#!/usr/bin/env node
// Stands in for `gh api ADDRESS --include`, and asks the server on loopback that STAND_IN names.
import { get } from 'node:http'

const path = process.argv[3]
  .replace(/^https?:\/\/[^/]+\//, '')
  .replace('{owner}/{repo}', 'acme/webshop')
get(`${process.env.STAND_IN}/${path}`, (reply) => {
  const headers = Object.entries(reply.headers).map(([name, value]) => `${name}: ${value}\r\n`)
  process.stdout.write(
    `HTTP/1.1 ${reply.statusCode} ${reply.statusMessage}\n${headers.join('')}\r\n`,
  )
  reply.pipe(process.stdout)
  if (reply.statusCode === 200) return
  console.error(`gh: HTTP ${reply.statusCode}`)
  process.exitCode = 1
})
