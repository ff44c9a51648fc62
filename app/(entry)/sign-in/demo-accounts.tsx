import { Form, FormEnd, Submit } from '@/app/_components/form'
import { getWords } from '@/app/_page/preferences'
import { ROLES } from '@/lib/domain/team/roles'
import { entryWords } from '@/lib/i18n/dashboard/entry'
import { roleWords } from '@/lib/i18n/dashboard/roles'
import { installation } from '@/lib/server/runtime/installation'
import { signInToDemo } from '../actions'

export async function DemoAccounts({ next }: { next: string }) {
  if (installation.demoAccounts.length === 0) return null
  const words = (await getWords(entryWords)).signIn
  const roles = await getWords(roleWords)
  return (
    <Form action={signInToDemo} className="space-y-3 rounded-xl bg-accent-soft p-4">
      <p className="text-sm">{words.demo}</p>
      <input type="hidden" name="next" value={next} />
      <FormEnd className="grid grid-cols-3 gap-2">
        {ROLES.toReversed().map((role) => (
          <Submit key={role} name="role" value={role} variant="secondary">
            {roles[role].name}
          </Submit>
        ))}
      </FormEnd>
    </Form>
  )
}
