import { counted, defineWords } from '../words'

export const noticeWords = defineWords({
  en: {
    upgradeDue: (theirs: string, ours: string) =>
      `Your team's server has Lehrgeld ${theirs}, and this machine ${ours}. Run: lehrgeld upgrade`,
    lockedOut: (cause: string) =>
      `Lehrgeld no longer syncs with your team. ${cause} Your learnings keep working here.`,
    failing: (cause: string) =>
      `Lehrgeld has not synced with your team for more than a day. ${cause} Nothing is lost.`,
    rejected: (slug: string, by: string, reason: string) =>
      `${by} did not publish "${slug}" for the team. It stays yours. The reason: ${reason}`,
    changeRejected: (slug: string, by: string, reason: string) =>
      `${by} declined your change to "${slug}". The reason: ${reason}`,
    overruled: (slug: string, by: string) =>
      `Your rule "${slug}" contradicted another. ${by} kept the other one, and archived yours.`,
    proposed: (slug: string) =>
      `Your change to "${slug}" waits for a reviewer. Until then the team's version applies.`,
    conflict: (slug: string) =>
      `Someone else changed "${slug}" while you did. Their text applies until the clash is settled in the inbox; "lehrgeld status" shows both.`,
    replaced: (own: string, teams: string) =>
      `Your team already has "${own}" as "${teams}", which takes its place. Your wording is among its revisions.`,
    parked: (cause: string) =>
      `The server refused one of your changes; "lehrgeld status" shows it. ${cause}`,
    purgedIsBack: (id: string) =>
      `The server holds the purged learning ${id} again, probably from a backup. Ask an admin to purge it once more.`,
    unreadable:
      'The server sent something that this Lehrgeld cannot read, and it was left out. Run: lehrgeld upgrade',
    linkedItself: (project: string, offered: number) =>
      `Your team has the project ${project}, so it now syncs.${offered > 0 ? ` ${counted(offered, 'approved learning goes', 'approved learnings go')} to the team.` : ''} "lehrgeld unlink" stops that.`,
    restricted: (project: string) =>
      `${project} is restricted to named people, and you are not among them. It no longer syncs, and the team's rules for it no longer apply here. An admin can add you.`,
    newRemote: (remote: string, project: string) =>
      `A checkout of ${project} now has the remote ${remote}, and still syncs as before. If the repository has moved, run "lehrgeld link" there to tell your team. If it is another project, run "lehrgeld unlink --separate".`,
    more: (count: number) =>
      `"lehrgeld status" shows ${counted(count, 'more message', 'more messages')}.`,
  },
  de: {
    upgradeDue: (theirs, ours) =>
      `Der Server deines Teams hat Lehrgeld ${theirs}, dieser Rechner ${ours}. Führe aus: lehrgeld upgrade`,
    lockedOut: (cause) =>
      `Lehrgeld gleicht nicht mehr mit deinem Team ab. ${cause} Deine Learnings wirken hier weiter.`,
    failing: (cause) =>
      `Lehrgeld hat seit über einem Tag nicht mit deinem Team abgeglichen. ${cause} Nichts geht verloren.`,
    rejected: (slug, by, reason) =>
      `${by} hat „${slug}“ nicht für das Team veröffentlicht. Es bleibt bei dir. Der Grund: ${reason}`,
    changeRejected: (slug, by, reason) =>
      `${by} hat deine Änderung an „${slug}“ abgelehnt. Der Grund: ${reason}`,
    overruled: (slug, by) =>
      `Deine Regel „${slug}“ widersprach einer anderen. ${by} hat die andere behalten und deine archiviert.`,
    proposed: (slug) =>
      `Deine Änderung an „${slug}“ wartet auf ein Review. Bis dahin gilt die Fassung des Teams.`,
    conflict: (slug) =>
      `Jemand hat „${slug}“ gleichzeitig mit dir geändert. Der andere Text gilt, bis das im Eingang geklärt ist; „lehrgeld status“ zeigt beide.`,
    replaced: (own, teams) =>
      `Dein Team hat „${own}“ schon als „${teams}“, das nun an seine Stelle tritt. Dein Wortlaut steht unter dessen Fassungen.`,
    parked: (cause) =>
      `Der Server hat eine deiner Änderungen abgewiesen; „lehrgeld status“ zeigt sie. ${cause}`,
    purgedIsBack: (id) =>
      `Der Server hat das endgültig gelöschte Learning ${id} wieder, wohl aus einer Sicherung. Bitte einen Admin, es noch einmal zu löschen.`,
    unreadable:
      'Der Server hat etwas geschickt, das dieses Lehrgeld nicht lesen kann; es wurde ausgelassen. Führe aus: lehrgeld upgrade',
    linkedItself: (project, offered) =>
      `Dein Team hat das Projekt ${project}, deshalb wird es jetzt abgeglichen.${offered > 0 ? ` ${counted(offered, 'bestätigtes Learning geht', 'bestätigte Learnings gehen')} an das Team.` : ''} „lehrgeld unlink“ beendet das.`,
    restricted: (project) =>
      `${project} ist auf bestimmte Personen beschränkt, und du gehörst nicht dazu. Es wird nicht mehr abgeglichen, und die Regeln des Teams dafür gelten hier nicht mehr. Ein Admin kann dich hinzufügen.`,
    newRemote: (remote, project) =>
      `Ein Checkout von ${project} hat jetzt das Remote ${remote} und wird weiter abgeglichen. Ist das Repository umgezogen, sag es deinem Team dort mit „lehrgeld link“. Ist es ein anderes Projekt, führe „lehrgeld unlink --separate“ aus.`,
    more: (count) =>
      `„lehrgeld status“ zeigt ${counted(count, 'weitere Meldung', 'weitere Meldungen')}.`,
  },
})
