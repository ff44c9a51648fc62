import { ActionButton } from '@/app/_components/action-button'
import { DialogButton } from '@/app/_components/dialog'
import { Checkbox, Option, Options, SelectField, TextField } from '@/app/_components/field'
import { Form, FormEnd, Submit } from '@/app/_components/form'
import { Setting } from '@/app/_components/setting'
import { getWords } from '@/app/_page/preferences'
import { commonWords } from '@/lib/i18n/dashboard/common'
import { projectPageWords } from '@/lib/i18n/dashboard/project-page'
import type { ProjectDetail, ProjectPerson } from '@/lib/server/projects/views'
import { addAlias, merge, removeAlias, rename, saveAccess, saveReviewers } from './actions'

interface Props {
  project: ProjectDetail
}

export function ProjectSettings({ project }: Props) {
  return (
    <>
      <Names project={project} />
      <Access project={project} />
      <Reviewers project={project} />
      {project.others.length > 0 && <Merge project={project} />}
    </>
  )
}

async function Names({ project: { id, name, aliases } }: Props) {
  const { names: words } = await getWords(projectPageWords)
  return (
    <Setting title={words.title} text={words.text}>
      <div className="space-y-6">
        <Form action={rename.bind(null, id)} done={words.renamed}>
          <TextField key={name} label={words.name} name="name" defaultValue={name} required />
          <FormEnd>
            <Submit variant="secondary">{words.rename}</Submit>
          </FormEnd>
        </Form>
        {aliases.length > 0 && (
          <div>
            <h3 className="mb-1.5 text-sm font-medium">{words.aliases}</h3>
            <ul className="divide-y rounded-lg border text-sm">
              {aliases.map((alias) => (
                <li
                  key={alias}
                  className="flex items-center justify-between gap-3 py-1.5 pr-1.5 pl-3"
                >
                  <span className="min-w-0 wrap-anywhere">{alias}</span>
                  <ActionButton
                    action={removeAlias.bind(null, id, alias)}
                    done={words.removed}
                    aria-label={`${words.remove}: ${alias}`}
                    variant="quiet"
                    size="small"
                  >
                    {words.remove}
                  </ActionButton>
                </li>
              ))}
            </ul>
          </div>
        )}
        <Form action={addAlias.bind(null, id)} done={words.added} reset>
          <TextField label={words.alias} hint={words.aliasHint} name="alias" required />
          <FormEnd>
            <Submit variant="secondary">{words.add}</Submit>
          </FormEnd>
        </Form>
      </div>
    </Setting>
  )
}

async function Access({ project: { id, restricted, people } }: Props) {
  const { access: words } = await getWords(projectPageWords)
  const common = await getWords(commonWords)
  const choices = people.filter(({ role }) => role !== 'admin')
  return (
    <Setting title={words.title} text={words.text}>
      <Form className="group space-y-4" action={saveAccess.bind(null, id)} done={common.saved}>
        <Options legend={words.legend}>
          <Option name="access" value="everyone" defaultChecked={!restricted} {...words.everyone} />
          <Option name="access" value="named" defaultChecked={restricted} {...words.named} />
        </Options>
        <div className="group-has-[[value=everyone]:checked]:hidden">
          <People legend={words.people} people={choices} named="isMember" />
        </div>
        <FormEnd>
          <Submit variant="secondary">{common.save}</Submit>
        </FormEnd>
      </Form>
    </Setting>
  )
}

async function Reviewers({ project: { id, people } }: Props) {
  const { reviewers: words } = await getWords(projectPageWords)
  const common = await getWords(commonWords)
  const choices = people.filter(({ role }) => role !== 'member')
  return (
    <Setting title={words.title} text={words.text}>
      <Form action={saveReviewers.bind(null, id)} done={common.saved}>
        <People legend={words.legend} people={choices} named="isReviewer" />
        <p className="text-xs text-muted">{words.hint}</p>
        <FormEnd>
          <Submit variant="secondary">{common.save}</Submit>
        </FormEnd>
      </Form>
    </Setting>
  )
}

function People({
  legend,
  people,
  named,
}: {
  legend: string
  people: ProjectPerson[]
  named: 'isMember' | 'isReviewer'
}) {
  if (people.length === 0) return null
  return (
    <Options legend={legend} className="wrap-anywhere sm:grid-cols-2">
      {people.map((person) => (
        <Checkbox
          key={person.id}
          name="person"
          value={person.id}
          label={person.name}
          hint={person.email}
          defaultChecked={person[named]}
        />
      ))}
    </Options>
  )
}

async function Merge({ project: { id, name, others } }: Props) {
  const { merge: words } = await getWords(projectPageWords)
  const choices = others.map((other) => ({ value: other.id, label: other.name }))
  return (
    <Setting title={words.title} text={words.text}>
      <DialogButton
        label={words.open}
        title={words.title}
        text={words.warning(name)}
        submit={words.submit}
        danger
        action={merge.bind(null, id)}
      >
        <SelectField
          label={words.into}
          name="into"
          required
          choices={[{ value: '', label: words.choose }, ...choices]}
        />
      </DialogButton>
    </Setting>
  )
}
