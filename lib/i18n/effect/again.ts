// When the same correction is made again.
import { defineWords } from '../words'

export const againWords = defineWords({
  en: {
    makeGuard: 'You had to correct this again. Should it become a guard that stops the call?',
    proposeGuard: 'You had to correct this again. Propose to the team that it becomes a guard?',
    counted: 'It counts as a repeat.',
    couldBeGuard: 'It could become a guard.',
    noGuard: 'A guard was offered, and the user has not accepted it.',
    guarded: 'The user made it a guard.',
    proposed: 'The user proposed to the team to make it a guard.',
  },
  de: {
    makeGuard:
      'Das musstest du schon wieder korrigieren. Soll daraus eine Sperre werden, die den Aufruf aufhält?',
    proposeGuard:
      'Das musstest du schon wieder korrigieren. Dem Team vorschlagen, eine Sperre daraus zu machen?',
    counted: 'Es zählt als Wiederholung.',
    couldBeGuard: 'Es könnte eine Sperre werden.',
    noGuard: 'Eine Sperre wurde angeboten, und der Nutzer hat sie nicht angenommen.',
    guarded: 'Der Nutzer hat eine Sperre daraus gemacht.',
    proposed: 'Der Nutzer hat dem Team vorgeschlagen, eine Sperre daraus zu machen.',
  },
})
