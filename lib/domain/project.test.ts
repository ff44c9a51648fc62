import { describe, expect, it } from 'vitest'
import { scopeOf } from './learning/scope'
import { cleanProject, normaliseRemote, projectNamed, scopesOf } from './project'
import { sampleLearning } from './testing/samples'

describe('normaliseRemote', () => {
  it.each([
    'git@example.com:acme/webshop.git',
    'https://example.com/acme/webshop',
    'https://user:p%40ss@Example.com/Acme/Webshop.git/',
    'ssh://git@example.com:2222/acme/webshop.git',
    'ssh://git@ssh.example.com:443/acme/webshop.git',
    'example.com:/acme/webshop',
  ])('reads %s', (remote) => expect(normaliseRemote(remote)).toBe('example.com/acme/webshop'))

  it("agrees on Azure's two forms", () => {
    expect(normaliseRemote('git@ssh.dev.azure.com:v3/acme/shop/web')).toBe(
      normaliseRemote('https://acme@dev.azure.com/acme/shop/_git/web'),
    )
  })

  it.each([
    '/home/someone/git/shop.git',
    'file:///Users/someone/git/shop.git',
    'C:\\Users\\someone\\git\\shop.git',
  ])('leaves the home folder out of %s', (remote) =>
    expect(normaliseRemote(remote)).toBe('local/git/shop'),
  )
})

it.each([
  ['web\u0000shop\u202e ', 'webshop'],
  ['https://example.com/acme/web\u200bshop', 'example.com/acme/webshop'],
  ['Größen', 'Größen'],
  ['x://./', 'unnamed'],
  ['\u200b', 'unnamed'],
])('names the project %j as %s, and so never makes it global', (given, name) =>
  expect(cleanProject(given)).toBe(name),
)

describe('scopes', () => {
  const reaches = (draft) =>
    scopesOf(projectNamed('example.com/acme/webshop')).includes(scopeOf(sampleLearning(draft)))

  it('lets an imported bare name match the project of that name', () => {
    expect(reaches({ project: 'Webshop', source: 'import:cortex' })).toBe(true)
  })

  it('keeps unrelated projects of one name apart', () => {
    expect(reaches({ project: 'webshop' })).toBe(false)
    expect(reaches({ project: 'example.com/other/webshop', source: 'import:lehrgeld' })).toBe(false)
  })

  it('lets a global learning reach everywhere', () => expect(reaches({ project: null })).toBe(true))
})
