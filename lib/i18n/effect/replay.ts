// What trying a trigger out has shown.
import { counted, defineWords } from '../words'

type Found = Record<'fired' | 'calls', number>

const enFound = ({ fired, calls }: Found): string =>
  `Would have fired ${fired === 1 ? 'once' : `${fired.toLocaleString('en')} times`} in ${calls.toLocaleString('en')} ${calls === 1 ? 'command' : 'commands'}`
const deFound = ({ fired, calls }: Found, where: string): string =>
  `Hätte bei ${calls.toLocaleString('de')} ${calls === 1 ? 'Befehl' : 'Befehlen'} ${where} ${fired === 0 ? 'nie' : `${fired.toLocaleString('de')}-mal`} gegriffen.`

export const replayWords = defineWords({
  en: {
    title: 'Trial run',
    about:
      'Laptops try the triggers on their own recent commands and file paths, and report only counts.',
    team: (found: Found, machines: number) =>
      `${enFound(found)} on ${counted(machines, 'machine', 'machines')}.`,
    here: (found: Found) => `${enFound(found)} on this machine.`,
    waiting: 'No laptop has reported yet. Each does at its next sync.',
    noHistory: 'This machine has no recent commands in this project to try it on.',
    impossible:
      'It has no triggers on commands, paths or tools. Written text is never kept, so there is nothing to try it on.',
    tooSlow: 'A pattern takes too long to try. Simplify it.',
    broad: 'That is a large share of all work. Check that the triggers are not too broad.',
    missingPath: (path: string) =>
      `It is meant for ${path}, which this checkout does not have. Write appliesTo from the repository's root, as in apps/web/**.`,
    flaws: {
      'misses-mistake': (sample: string) => `The triggers miss their own mistake: ${sample}`,
      'fires-on-fix': (sample: string) => `The triggers also fire on the right way: ${sample}`,
    },
  },
  de: {
    title: 'Probelauf',
    about:
      'Die Laptops probieren die Auslöser an ihren letzten Befehlen und Dateipfaden aus und melden nur Zahlen.',
    team: (found, machines) => deFound(found, `auf ${counted(machines, 'Laptop', 'Laptops')}`),
    here: (found) => deFound(found, 'auf diesem Rechner'),
    waiting: 'Noch hat sich kein Laptop gemeldet. Das geschieht beim nächsten Abgleich.',
    noHistory:
      'Dieser Rechner kennt in diesem Projekt noch keine Befehle, an denen es sich ausprobieren ließe.',
    impossible:
      'Es hat keine Auslöser für Befehle, Pfade oder Werkzeuge. Geschriebener Text wird nie aufbewahrt, daher gibt es nichts auszuprobieren.',
    tooSlow: 'Ein Muster braucht zu lange. Vereinfache es.',
    broad:
      'Das ist ein großer Teil der ganzen Arbeit. Prüfe, ob die Auslöser zu weit gefasst sind.',
    missingPath: (path) =>
      `Es ist für ${path} gedacht, das es in diesem Checkout nicht gibt. Schreibe appliesTo ab der Wurzel des Repositorys, etwa apps/web/**.`,
    flaws: {
      'misses-mistake': (sample) => `Die Auslöser verpassen ihren eigenen Fehler: ${sample}`,
      'fires-on-fix': (sample) => `Die Auslöser greifen auch beim richtigen Weg: ${sample}`,
    },
  },
})
