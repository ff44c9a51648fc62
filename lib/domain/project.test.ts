import { describe, expect, it } from 'vitest'
import { scopeOf } from './learning/scope'
import { cleanProject, projectNamed, scopesOf } from './project'
import { normaliseRemote } from './remote'
import { sampleLearning } from './testing/samples'

describe('normaliseRemote', () => {
  it.each([
    'git@example.com:acme/webshop.git',
    'https://example.com/acme/webshop',
    'https://user:p%40ss@Example.com/Acme/Webshop.git/',
    'ssh://git@example.com:2222/acme/webshop.git',
    'ssh://git@ssh.example.com:443/acme/webshop.git',
    'example.com:/acme/webshop',
    'git@example.com-work:acme/webshop.git',
    'https://anna@example.com/scm/ACME/webshop.git',
    'https://example.com/bitbucket/scm/acme/webshop.git',
  ])('reads %s', (remote) => expect(normaliseRemote(remote)).toBe('example.com/acme/webshop'))

  it.each([
    'git@ssh.dev.azure.com:v3/acme/shop/web',
    'git@ssh.dev.azure.com-work:v3/acme/shop/web',
    'https://acme@dev.azure.com/acme/shop/_git/web',
    'https://acme.visualstudio.com/shop/_git/web',
    'https://acme.visualstudio.com/DefaultCollection/shop/_git/web',
    'acme@vs-ssh.visualstudio.com:v3/acme/shop/web',
    'ssh://acme@vs-ssh.visualstudio.com:22/DefaultCollection/shop/_ssh/web',
  ])("reads Azure's %s", (remote) =>
    expect(normaliseRemote(remote)).toBe('dev.azure.com/acme/shop/web'),
  )

  it.each([
    ['https://acme.visualstudio.com/_git/web', 'dev.azure.com/acme/web/web'],
    ['https://git.my-company.com/scm/tools', 'git.my-company.com/scm/tools'],
    ['https://gitlab.com/acme/scm/tools/web', 'gitlab.com/acme/scm/tools/web'],
    ['https://example.xn--p1ai/acme/web', 'example.xn--p1ai/acme/web'],
  ])('reads %s as %s', (remote, name) => expect(normaliseRemote(remote)).toBe(name))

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
