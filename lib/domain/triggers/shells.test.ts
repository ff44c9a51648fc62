import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { matchTriggers } from './match'
import { triggersOf } from './testing/triggers'

const RESET = { commandPatterns: ['git reset.*--hard'] }
const GENERATED = { pathPatterns: ['generated/**'] }
const firing = (triggers, commands, tool = 'Bash') =>
  commands.filter(
    (command) =>
      matchTriggers({ tool, command }, [{ triggers: triggersOf(triggers) }]).matched.length > 0,
  )
const check = (triggers, tool, fires, passes) =>
  expect(firing(triggers, [...fires, ...passes], tool)).toEqual(fires)

describe('Bash', () => {
  it('is read behind each wrapper', () => {
    const fires = [
      "env -S 'A=1' git reset --hard",
      "env -S 'A=1 git' reset --hard",
      "env -iS'git reset' --hard",
      "env --split-string='git reset --hard'",
      'GIT.EXE reset --hard',
      '"/c/Program Files/Git/bin/Git.exe" -C . reset --hard',
      "git submodule foreach sh -c 'git reset --hard'",
      "git submodule --quiet foreach --recursive 'git fetch; git reset --hard'",
      "watch -x sh -c 'git reset --hard'",
      "watch -n 5 --exec bash -c 'git reset --hard'",
      "tmux new -d -s work sh -c 'git reset --hard'",
      "tmux -L own new-session -d 'git reset --hard'",
      "tmux send-keys -t work 'git reset --hard' Enter",
      "pwsh -NoProfile -Command '$out = git reset --hard'",
      "tmux new -d \\; split-window 'git reset --hard'",
      "parallel ::: ls 'git reset --hard'",
      'runuser -u deploy -- git reset --hard',
      'CMD.EXE /d /c git reset --hard',
    ]
    const passes = [
      "env -S 'echo' git reset --hard",
      "watch -x echo 'a; git reset --hard'",
      "tmux new -d echo 'a; git reset --hard'",
      "git submodule foreach echo 'git reset --hard'",
      "tmux new -s 'git reset --hard'",
    ]
    check(RESET, 'Bash', fires, passes)
  })

  it('is read to its end, however long', () => {
    const file = (line) => `cat > a.txt <<'EOF'\n${`${line} ${'x'.repeat(100)}\n`.repeat(600)}EOF\n`
    expect(firing(RESET, [`${file('a')}git reset --hard\n${file('b')}`])).toHaveLength(1)
    expect(firing(RESET, [`${file('git reset --hard')}ls\n${file('b')}`])).toHaveLength(0)
  })

  it('tells the files that it writes from those that it only names', () => {
    const fires = [
      'echo x > generated/a.ts',
      'make 2>>./generated/log',
      'make &> generated/log',
      '{ echo a; echo b; } >| generated/a.ts',
      'cd generated && cat > a.ts <<EOF\nx\nEOF',
      'file=generated/a.ts; : > "$file"',
      'echo x | sudo tee -a notes generated/a.ts',
      "sed -i 's/a/b/' generated/a.ts",
      "sed -E -i.bak -e 's/a/b/' generated/*.ts",
      "sed -i '' 's/a/b/' generated/a.ts",
      "perl -pi -e 's/a/b/' generated/a.ts",
      'cp a.ts generated/',
      'cp -t generated a.ts',
      'mv generated/a.ts src',
      'rm -rf {dist,generated}',
      'gawk -i inplace 1 generated/a.ts',
      'git rm generated/a.ts',
      'truncate -s 0 generated/a.ts',
      'dd if=a of=generated/a.ts',
      'curl -sSLo generated/a.ts https://example.com/a.ts',
      "bash -c 'echo x > generated/a.ts'",
    ]
    const passes = [
      'cat generated/a.ts > /dev/null 2>&1',
      'wc -l < generated/a.ts',
      "echo 'x > generated/a.ts'",
      'echo generated/a.ts >> .gitignore',
      "sed -n 's/a/b/p' generated/a.ts",
      "sed -i 'generated/d' notes",
      'perl -MList::Util -ne print generated/a.ts',
      'cp generated/a.ts src/a.ts',
      'git rm --cached generated/a.ts',
      'touch -r generated/a.ts b',
      'cd src && echo x > generated/a.ts',
      "ssh host 'echo x > generated/a.ts'",
      'npm run generate -- --out generated',
    ]
    check(GENERATED, 'Bash', fires, passes)
  })

  it('tells the text that it writes to a file', () => {
    check(
      { pathPatterns: ['*.js'], contentPatterns: ['debugger'] },
      'Bash',
      ['cat > a.js <<EOF\ndebugger\nEOF', 'echo debugger | tee a.js'],
      ['echo debugger > a.md; echo b > a.js', 'grep debugger b > a.js', 'echo debugger 2> a.js'],
    )
  })
})

describe('PowerShell', () => {
  it('runs commands wherever a statement can stand', () => {
    const fires = [
      '$out = git reset --hard',
      '[string[]]$out=git reset --hard 2>&1',
      '$a = $b =\n  git reset --hard',
      'try { git reset --hard } catch { Write-Error $_ }',
      'if (Test-Path a) {\n  ls\n} else {git reset --hard}',
      "'a', 'b' | ForEach-Object { git reset --hard $_ }",
      'if ($a) { ls } git reset --hard',
      "$all['a b'] = git reset --hard",
      '& (Get-Command git) reset --hard',
      'function Undo($to) { git reset --hard $to } Undo(1)',
      '1..2 | %{git reset --hard}',
      'foreach ($line in git reset --hard) { $line }',
      'git reset `\r\n  --hard',
      "& 'C:\\Program Files\\Git\\cmd\\git.exe' reset --hard",
      'C:\\Git\\bin\\git.exe -C .\\web reset --hard',
      'Git Reset --HARD',
      'GIT RESET -q --Hard',
      'Write-Host "Done: $(git reset --hard)"',
      '$text = @"\n$(git reset --hard)\n"@',
      '$result = @{ out = git reset --hard }',
      "Write-Host 'C:\\'; git reset --hard",
      'Write-Host "C:\\"; git reset --hard',
      "<# it's #> git reset --hard",
      "$text = @'\nit's\n'@\ngit reset --hard",
      "$line = 'git reset --hard'; Invoke-Expression $Line",
      "'git reset --hard' | iex",
      "$git = 'git'; & $git reset --hard",
      "$rest = 'reset', '--hard'; git @rest",
      "Start-Process git -ArgumentList 'reset', '--hard' -Wait",
      'function Undo { git reset --hard }; undo',
      'git fetch &&\n git reset --hard HEAD@{1}',
      'cmd /c "git fetch & git reset --hard"',
      "bash -c 'git reset --hard'",
      `powershell -EncodedCommand ${Buffer.from('git reset --hard', 'utf16le').toString('base64')}`,
    ]
    const passes = [
      "$text = @'\ngit reset --hard\n'@",
      '@"\nsay "no" to\ngit reset --hard\n"@ | Set-Content notes.md',
      '<#\ngit reset --hard\n#>\ngit status',
      'git status # ; git reset --hard',
      "$line = 'git reset --hard'",
      '"git reset --hard"',
      'Write-Host git reset --hard',
      'Write-Host "a`"; git reset --hard"',
      "Write-Host 'it''s $(git reset --hard)'",
      'git commit -m "never `$(git reset --hard)"',
      "Select-String -Pattern 'git reset --hard' a.md",
      'function Undo { git reset --hard }',
      'git reset --soft; ls --hard',
    ]
    check(RESET, 'PowerShell', fires, passes)
  })

  it("ignores letter case, except in a program's short flags", () => {
    check(
      { commandPatterns: ['Remove-Item.*-Recurse', 'git branch -D', '.*build/cache'] },
      'PowerShell',
      ['remove-item a -recurse', 'del a -RECURSE', 'GIT branch -D a', 'rd build\\cache'],
      ['Remove-Item a', 'git branch -d a'],
    )
  })

  it('tells the files that it writes', () => {
    const fires = [
      "'x' > generated\\a.ts",
      'Set-Content -Path .\\Generated\\a.ts -Value x',
      'ls | Out-File -Encoding utf8 generated/a.ts',
      'Copy-Item a.ts -Destination generated',
      'rm -Recurse -Force src, generated',
    ]
    const passes = [
      'Get-Content generated\\a.ts > $null',
      'Set-Content notes generated/a.ts',
      'Copy-Item -Path generated\\a.ts -Destination src',
      'Remove-Item generated -WhatIf',
    ]
    check(GENERATED, 'PowerShell', fires, passes)
  })

  it('is read without an error, whatever the script', () => {
    const pieces = [...'"\'`$(){}[]|&;<>\\\n#=@,. a', '<#', '#>', '@"\n', '\n"@', 'iex ', 'cd ']
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 25 }), (parts) => {
        expect(firing(RESET, [parts.join('')], 'PowerShell')).toEqual([])
      }),
      { numRuns: 2000 },
    )
  })
})

it('finds with an opening run what the pattern as written finds', () => {
  const joined = (pieces, maxLength) =>
    fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength }).map((parts) => parts.join(''))
  const pattern = joined(['.*', '.+?', '\\s*', '\\w+', '[ab]*', 'a', ' ', '|', '(b|.*a)', '$'], 4)
  fc.assert(
    fc.property(pattern, joined(['a', 'b', ' ', '\n', '-'], 6), (source, content) => {
      const triggers = triggersOf({ contentPatterns: [source] })
      const { matched } = matchTriggers({ tool: 'Write', content }, [{ triggers }])
      expect(matched.length > 0).toBe(new RegExp(source, 'm').test(content))
    }),
    { numRuns: 1000 },
  )
})
