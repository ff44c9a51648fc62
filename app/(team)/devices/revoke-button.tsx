import { DialogButton } from '@/app/_components/dialog'
import { disconnect } from './actions'

interface Props {
  id: string
  name: string
  words: { revoke: string; revokeWhich(name: string): string; revokeText: string; revoked: string }
}

/** Ends the token of a laptop or a service, after asking. */
export function RevokeButton({ id, name, words }: Props) {
  return (
    <DialogButton
      label={words.revoke}
      look={{ variant: 'quiet', size: 'small' }}
      title={words.revokeWhich(name)}
      text={words.revokeText}
      submit={words.revoke}
      action={disconnect.bind(null, id)}
      done={words.revoked}
      danger
    />
  )
}
